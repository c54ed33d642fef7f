"""The report's tables and passages: each module picks the sentences for one topic."""
