# The report on an image. Its sections are in templates/image/.
pixels: pixels
channel: {red: Red, green: Green, blue: Blue, grey: Grey level}

summary: "K-means reduced {file}, an image of {image.width:plain} × {image.height:plain} pixels in
  {image.colours:# colour|# colours}, to a palette of {k} ({figure[before_after]})."
saved: "The image then takes {palette.index_bits:# bit|# bits} a pixel in place of {image.pixel_bits}, or
  {share:%} of the bits with the palette included."
not_saved: "With its palette the image then takes no fewer bits than before."
lost: "The peak signal-to-noise ratio (PSNR) is {psnr} dB."
lossless: "Every pixel keeps its colour, so nothing is lost."
before_after_caption: "The image before and after clustering."
original: "Original, {count:# colour|# colours}"
reduced: "K = {count}"

aim: "The aim is to compress {file} by clustering its colours, and to measure how many bits that saves
  and how much of the picture it loses."
aim_several: Palettes of several sizes show how the one is traded against the other.

source_file: "{file} is a {reading[format]} image of {image.width:plain} × {image.height:plain} pixels."
source_array: "The array {reading[variable]:code} in {file} is an image of {image.width:plain} ×
  {image.height:plain} pixels."
read:
  narrowed: Its 16 bits a channel were cut to the upper 8.
  first_frame: Only the first of its frames is used.
  turned: It was turned upright, as its orientation tag asks.
  bilevel: Its one bit a pixel was widened to the grey levels 0 and 255, and the bits are counted from there.
  indexed: The file has a palette of its own. It was expanded to full colours, and the bits are counted from there.
  converted: Its colours were converted to RGB.
  scaled: Its values from 0 to 1 were multiplied by 255 and rounded.
  rounded: Its values were rounded to whole levels.
transparent: "The {hidden:# wholly transparent pixel is|# wholly transparent pixels are} left out."
alpha: Transparency is kept as it is, and counts neither in the clustering nor in the bits.
as_rgb: "Each of the {n:rows} is a point with three coordinates, its red, green and blue levels from 0 to
  {image.peak}, and there {image.colours:is # distinct one|are # distinct ones}."
as_grey: "Each of the {n:rows} is one number, its grey level from 0 to {image.peak}, and there
  {image.colours:is # distinct one|are # distinct ones}."
untreated: "The levels are clustered as they are, without scaling."

paint: "Give each pixel the colour of its centre, rounded to whole levels."
by_colour: "Pixels of one colour always share a cluster, so each colour is handled once and weighted by
  its number of pixels."
first_pass: "To save time, the search ran on {results.first_pass.cells} groups of similar colours, each a
  cell {results.first_pass.side} levels wide. Steps 2 and 3 were then repeated from its result, on all
  the colours."
bits_formula: "Stored plainly, each of the $n$ pixels takes {image.pixel_bits} bits. With a palette it
  needs only the number of its colour, so the bits of the image and its palette are:"
psnr_formula: "The loss is the mean squared error (MSE) between the two images, over all pixels and
  channels. The peak signal-to-noise ratio (PSNR) states it in decibels, where higher is closer to the
  original:"

k_given: "K was set to {asked}."
k_usual: "K is {k}, a customary size of palette; it was not estimated from the image."
k_all: "K is {k}, the number of colours in the image."
palette: "{figure[palette]} shows the palette."
palette_caption: "The {k:colour|colours} of the palette, and the share of the pixels in {k:it|each}."
share_axis: Share of pixels (%)
extremes: "Its commonest colour, {first:code}, covers {most:%} of the pixels, and its rarest,
  {last:code}, {least:%}."
listed: "{table[colours]} gives the {k:centroid|centroids} before rounding."
colours_caption: "The {k:colour and its centroid|colours and their centroids}."
colours_head: [Cluster, Name, Colour, Pixels, Share]
more_colours: "These are the first {shown} of {k}; `centroids.csv` has them all."
space_rgb: "{figure[colour_space]} shows where the pixels lie in the space of colours, each painted as in
  the palette."
space_grey: "{figure[colour_space]} shows how the pixels are spread over the grey levels."
colour_space_caption: "The pixels and the {k:centroid|centroids}, by their levels."

bits: "The original takes {n} × {image.pixel_bits} = {plain_bits} bits, and the clustered image {n} ×
  {palette.index_bits} + {k} × {image.pixel_bits} = {palette.bits}."
ratio: "That is {share:%} of the original, a compression ratio of {ratio} to 1."
no_ratio: The palette takes up all that the shorter pixels save.
not_files: These are plain bits and not the sizes of files, which PNG and JPEG compress in their own ways.
error: "The MSE is {mse}, which makes a PSNR of {psnr} dB."
polished: "Polishing lowered the best SSE to {results.first_pass.sse:full}."
refined: "From the best result, {results.first_pass.rounds:# further round|# further rounds} on all the colours
  brought the SSE to the final {results.inertia:full}."
refining_stopped: "On all the colours, the SSE stood at {results.inertia:full} when the iteration was stopped
  after {results.first_pass.rounds:# further round|# further rounds}."

several: "The image was also clustered with K = {others}. {figure[several_k]} sets the results side by
  side, and {table[by_k]} gives their sizes and errors."
several_seeded: These runs start from k-means++.
several_k_caption: The original, and the image at each K.
by_k_caption: Size and error at each K.
by_k_head: [K, SSE, Bits a pixel, Bits in all, Of the original, Ratio, MSE, PSNR (dB)]
no_psnr: An image without error has no PSNR.
trend: "From K = {low[palette].k} to K = {high[palette].k}, the PSNR goes from {low[psnr]} to {high[psnr]} dB,
  and the size from {low[share]:%} to {high[share]:%} of the original."
curve: "{figure[trade_off]} plots the one against the other."
trade_off_caption: Quality against size. Each point is marked with its K.
bits_axis: Bits, as a share of the original (%)
psnr_axis: PSNR (dB)

no_position: "K-means sees the colour of a pixel and not its place. A smooth gradient can therefore break
  into bands, and a small detail can lose a rare colour, since large areas weigh more in the SSE."
no_perception: The SSE and the PSNR count equal differences in level alike, which the eye does not.
local: The iteration ends in a local optimum, so a palette with a lower SSE may exist.
nothing_to_choose: The palette has room for every colour of the image, so k-means had none to give up.
conclusion: "With {k:# colour|# colours}, the image takes {share:%} of its bits at a PSNR of {psnr} dB."
conclusion_lossless: "With {k:# colour|# colours}, the image takes {share:%} of its bits without any loss."

folder: "The run folder holds the original's pixels, every setting, and the clustered image at full size
  as `quantised.png`. Inside it, `kmeans-report verify .` repeats the analysis, and prints the
  fingerprint {manifest.fingerprint:code} if it gets the same results."
same: "Any random choice follows from the seed {config.seed:plain}, and sums are taken in a fixed order, so
  another machine gets the same palette."

# For the terminal and advice.md.
unconverged: "The iteration was stopped before it had settled. Raise `restarts.max_iter`, unless that is the exercise."
several_hint: "To set several sizes of palette side by side, run with `--set studies.k=2,4,8,32`."
privacy: "The run folder contains the image's pixels, but none of its metadata:"

# The programs in code/.
programs: "kmeans-report wrote this experiment out as {mains:a plain program|plain programs}, {mains:code}.
  {mains:It|Each} finds a palette by restarts of its own, and then paints the image from this report's
  centroids, so that the two can be compared."
code_usage: It reads the image in input/, and writes own.png and report.png beside itself.
code_nearest: "Each pixel's nearest centre, and its squared distance from it."
code_start: "k-means++: a pixel far from the centres so far is more likely to be the next."
code_loop: Assign the pixels and move the centres in turn, until no pixel changes cluster.
code_empty: an empty cluster takes the farthest pixel
code_save: Give each pixel the colour of its centre, and print the error.
code_logical: Octave reads an image of only 0 and 255 as logical
code_sample: To be quick, the restarts use a sample of the pixels.
code_report: "The report's centroids, whose SSE is {results.inertia:full}."
