# A customer segmentation on a made-up export with gaps, impossible ages and long tails.
# Copy this file to adapt it. Every key is explained in docs/config.md.
seed: 42
k: auto                  # or a number, if the business needs so many segments

data:
  path: ../data/customers.csv # relative to this file
  id: customer_id        # kept as text, with its leading zeros
  label: none            # nobody knows the true segments
  categorical: [region, channel] # they describe the segments, but do not shape them
  exclude: [signup_date]

prep:                    # applied in this order
  max_missing: 0.3       # drops survey_score, which most customers left blank
  impute: median         # fills the other gaps; drop leaves those customers out
  log: [orders_per_year, basket_value, days_since_order] # long tails; auto finds them for you
  outliers: impute       # an age of 999 is a mistake, so it is filled like a gap
  outlier_z: 6           # high enough to spare real big spenders; the default is 3.5
  scale: zscore          # years, money and days then weigh the same

studies:
  k: [3, 5]              # what one segment fewer or more would look like
  stability: true        # which segments would be found again in other customers
  starts: false          # these two study the algorithm, not the customers
  row_order: false

report:
  title: Customer segments
  style: lab             # brief: two pages for a manager
  row_name: customers
  labels:                # the report's words for columns and values, with units in brackets
    age: age (years)
    orders_per_year: orders per year
    basket_value: basket value
    days_since_order: time since the last order (days)
    discount_share: share bought on discount
  formats: [html, md, xlsx] # also docx, pdf, mat
  omit: [environment, appendix]
  # Once you have read the profiles, name the segments by their numbers:
  # cluster_names: {1: Bargain hunters, 2: Regulars, 3: Lapsed, 4: Big spenders}
