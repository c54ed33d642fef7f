# For a run on transactions. These stand in for the three features' names.
labels:
  recency: days since last purchase
  frequency: purchases
  monetary: revenue

period: "From {first_day} to {last_day}, {done.customers:rows} made
  {done.purchases:# purchase|# purchases}, for a revenue of {revenue}. Days since the last purchase
  are counted to {as_of}."
date_order:
  dmy: Dates were read with the day first.
  mdy: Dates were read with the month first.
  ymd: Dates were read with the year first.
apart:
  later: "{count:# transaction|# transactions} from {as_of} on {count:was|were} left out{places}."
  no_customer: "{count:# transaction|# transactions} without a {row}, worth {amount},
    {count:was|were} left out{places}."
  no_date: "{count:# transaction|# transactions} without a usable date, worth {amount},
    {count:was|were} left out{places}."
  no_amount: "{count:# transaction|# transactions} without an amount {count:was|were} left
    out{places}."
  refund: "{count:# refund|# refunds}, worth {amount}, {count:was|were} taken off the revenue and not
    counted as {count:a purchase|purchases}{places}."
refunds_only: "{count:rows} with refunds but no purchase {count:was|were} left out{places}."
data_rows: " (data {count:row|rows} {items})"
ids: " ({items})"

source: "The data are {done.rows} transactions from {file}, summed up for each {row} in
  {done.customer:code}: the days since the last purchase in {done.dated:code} (recency), the number of
  {counted} (frequency), and the total of {amount} (monetary value)."
purchases: purchases
orders: "different orders in {done.order:code}"
columns: "{table[columns]} shows how the columns of that table were used."

portrait: "On average, {profile.size:this|these} {profile.size:rows} last bought {own[0]} days ago
  ({usual[0]} for all {rows}), made {own[1]} purchases ({usual[1]}) and spent {own[2]} ({usual[2]})."
revenue: "They are {share:0%} of the {rows} and bring {held:0%} of the revenue."

# The parts of a name. The comparatives are for a level that is high or low only among the clusters.
names:
  recency:
    very_high: long lapsed
    high: lapsed
    higher: less recent
    middle: ""
    lower: more recent
    low: recent
    very_low: very recent
  frequency:
    very_high: very frequent
    high: frequent
    higher: more frequent
    middle: ""
    low: occasional
    very_low: rare
    once: one-off
  monetary:
    very_high: top spend
    high: high spend
    middle: medium spend
    low: low spend
    very_low: lowest spend
