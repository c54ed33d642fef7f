# Thirteen chemical measurements of 178 wines, with K left to the evidence.
# Copy this file to adapt it. Every key is explained in docs/config.md.
seed: 42                 # the same seed gives the same result on any machine
k: auto                  # the report says which K was chosen, and why

data:
  path: ../data/wine.csv # relative to this file
  id: id                 # names each row in the output
  label: class           # the three cultivars: they score the result and are never clustered

prep:
  scale: zscore          # unscaled, proline (278 to 1680) would decide every distance
  pca: none              # try 0.85, to cluster the components that hold 85% of the variance

select_k:
  min: 2
  max: auto              # 10, and further while the evidence points further

report:
  title: How many kinds of wine?
  row_name: wines
  labels:                # the report's words for columns and values
    malic_acid: malic acid
    alcalinity_of_ash: alkalinity of ash
    total_phenols: total phenols
    nonflavanoid_phenols: non-flavanoid phenols
    color_intensity: colour intensity
    od280_od315_of_diluted_wines: OD280/OD315
    class: cultivar
    cultivar_1: cultivar 1
    cultivar_2: cultivar 2
    cultivar_3: cultivar 3
  language: en           # zh for Chinese
  formats: [html, md]    # also docx, pdf, xlsx, mat
