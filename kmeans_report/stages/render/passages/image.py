"""What is said about an image, in the report and on the terminal."""

from collections.abc import Callable
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.numbers import hex_code
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.image import ImageRun, Palette
from kmeans_report.records.verdicts import asked_k

_MOST_LISTED, _SWATCHES = 32, 16  # colours in the table, and on the terminal


def image_advice(run: ImageRun, words: Wording) -> list[Text]:
    results = run.results
    lines = [
        not results.converged and "image.unconverged",
        results.palette.squared_error and not results.other_k and "image.several_hint",
    ]
    return [words.say(line) for line in lines if line]


class AboutImage:
    def __init__(self, run: ImageRun, words: Wording) -> None:
        self.run, self.words, self.results = run, words, run.results
        words.values.update(
            file=run.manifest.input.name,
            image=run.results.image,
            plain_bits=run.results.plain_bits,
            **self._of(run.results.palette),
        )

    def _of(self, palette: Palette) -> dict[str, Any]:
        psnr = palette.psnr(self.results.image.peak)
        return {
            "palette": palette,
            "share": palette.bits / self.results.plain_bits,
            "ratio": numbers.fixed(self.results.plain_bits / palette.bits, 2),
            "mse": palette.mse(),
            "psnr": None if psnr is None else numbers.fixed(psnr, 2),
        }

    def source(self) -> Text:
        reading, say = self.run.manifest.input.reading, self.words.say
        hidden = self.results.rows_in - self.results.rows_clustered
        return say(
            "image.source_array" if "variable" in reading else "image.source_file",
            *(self.words.pick("image.read", step) for step in reading["steps"]),
            hidden and "image.transparent",
            self.results.image.alpha and "image.alpha",
            reading=reading,
            hidden=hidden,
        )

    def why_k(self) -> Text:
        config, search = self.run.config, self.results.search
        if search.start == "given" or config.k != "auto":
            return self.words.say("image.k_given", asked=asked_k(self.results))
        every = self.results.k == self.results.image.colours
        return self.words.say("image.k_all" if every else "image.k_usual")

    def outcome(self) -> Text:
        palette = self.results.palette
        return self.words.say(
            "image.saved" if palette.bits < self.results.plain_bits else "image.not_saved",
            "image.lost" if palette.squared_error else "image.lossless",
        )

    def extremes(self) -> Text:
        sizes, colours = self.results.sizes, self.results.palette.colours
        if min(sizes) == max(sizes):
            return Text()
        first, last = (
            hex_code(colours[sizes.index(size)], self.results.image.peak)
            for size in (max(sizes), min(sizes))
        )
        most, least = max(sizes) / sum(sizes), min(sizes) / sum(sizes)
        return self.words.say("image.extremes", first=first, last=last, most=most, least=least)

    def swatches(self) -> list[str]:
        """For the terminal, four to a line."""
        results, total = self.results, self.results.rows_clustered
        shown = [
            f"{hex_code(colour, results.image.peak)} {numbers.percent(size / total):>6}"
            for colour, size in zip(results.palette.colours, results.sizes, strict=True)
        ]
        lines = ["   ".join(shown[at : at + 4]) for at in range(0, min(results.k, _SWATCHES), 4)]
        if rest := results.sizes[_SWATCHES:]:
            lines.append(self.words.say("terminal.more_clusters", count=len(rest), size=sum(rest)))
        return lines

    def palette_rows(
        self, share: Callable[[float], Any], level: Callable[[float], Any] = float
    ) -> tuple[list[str], list[list[Any]]]:
        results, names = self.results, self.run.config.report.cluster_names
        clusters = zip(results.palette.colours, results.centroids, results.sizes, strict=True)
        rows = [
            [number, names.get(number), hex_code(colour, results.image.peak),
             *map(level, centroid), size, share(size / results.rows_clustered)]
            for number, (colour, centroid, size) in enumerate(clusters, 1)
        ]  # fmt: skip
        head = list(self.words.entry("image.colours_head"))
        head[3:3] = [self.words.pick("image.channel", name) for name in results.features]
        return head, rows

    def palette_table(self, table: Callable[..., Text]) -> Text:
        head, rows = self.palette_rows(numbers.percent, lambda level: numbers.fixed(level, 1))
        more = len(rows) > _MOST_LISTED and "image.more_colours"
        return table("image.colours", rows[:_MOST_LISTED], more, head=head, shown=_MOST_LISTED)

    def k_table(self, table: Callable[..., Text]) -> Text:
        sse = numbers.aligned([one.sse for one in self.results.palettes])
        rows = [
            [one.k, cost, one.index_bits, one.bits, numbers.percent(of["share"]), of["ratio"],
             numbers.fixed(of["mse"], 2), of["psnr"]]
            for one, cost in zip(self.results.palettes, sse, strict=True)
            for of in [self._of(one)]
        ]  # fmt: skip
        lossless = not self.results.palettes[-1].squared_error
        return table("image.by_k", rows, lossless and "image.no_psnr")

    def refined(self, restarts: Text) -> Text:
        """What followed the restarts of a first pass."""
        return self.words.say(
            restarts,
            self.results.search.polish_gain and "image.polished",
            "image.refined" if self.results.converged else "image.refining_stopped",
        )

    def trend(self) -> Text:
        """From the fewest colours to the most that still lose something."""
        lossy = [self._of(one) for one in self.results.palettes if one.squared_error]
        if len(lossy) < 2:
            return Text()
        return self.words.say("image.trend", low=lossy[0], high=lossy[-1])
