title: K-means clustering of generated Gaussian data
source: "The data are {results.rows_in:rows} drawn with the seed {config.seed:plain} from
  {config.data.generate[sizes]:a normal distribution|# normal distributions}, whose parameters are in
  {table[parameters]}. {table[columns]} shows how each column was used."
parameters_caption: The classes from which the data were drawn.
parameters_head: [Class, Size, Mean, Covariance]
identity: I is the identity matrix.
by_rows: Matrices are written row by row.
shortened: The configuration has the parameters in full.
