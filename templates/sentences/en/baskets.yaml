source: "The file lists {pairs[rows]} pairs of {pairs[owner]:name} and {pairs[item]:name}. They were turned into a table
  of the {rows} by the values of {pairs[item]:name}, with 1 where the pair occurs and 0 where it does not."
incomplete: "Not counted {pairs[incomplete]:is # entry that lacks|are # entries that lack} one of the two."
