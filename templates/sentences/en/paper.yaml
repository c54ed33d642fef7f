replace: replace
