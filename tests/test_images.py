"""Images, from the file to the report, and through every command."""

import json
import re
import shutil
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from scipy.io import loadmat, savemat

import kmeans_report
from kmeans_report.stages.render import outline

QUICK = ["report.formats=[]", "restarts.count=2", "restarts.polish=false"]


def scene(height=24, width=32, seed=0):
    rng = np.random.default_rng(seed)
    y, x = np.mgrid[:height, :width]
    smooth = np.dstack([200 * x / width, 200 * y / height, 90 * (x > y)])
    return (smooth + rng.integers(0, 50, smooth.shape)).astype(np.uint8)


def saved(path, pixels, **options):
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(path, **options)
    return path


def pixels_of(path, mode="RGB"):
    with Image.open(path) as image:
        return np.asarray(image.convert(mode) if mode else image)


@pytest.fixture
def quick(tmp_path):
    def invoke(path, *settings, k=4):
        return kmeans_report.run(path, k=k, set=[*QUICK, *settings], out=tmp_path / "runs")

    return invoke


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    settings = ["studies.k=2,4", "report.formats=md,xlsx,mat", "report.code=python,matlab"]
    image = saved(folder / "scene.png", scene())
    return kmeans_report.run(image, set=[*settings, "restarts.count=3"], out=folder)


@pytest.fixture
def copy(full, tmp_path):
    return shutil.copytree(full.path, tmp_path / "handed-in")


def assert_is_kmeans_of(done, pixels):
    """Against plain NumPy on every pixel."""
    X, results = pixels.reshape(-1, pixels.shape[2]).astype(float), done.results
    centers = np.array(results.centroids)
    distances = ((X[:, None] - centers) ** 2).sum(axis=2)
    labels = distances.argmin(axis=1)
    assert np.array_equal(done.labels.ravel(), labels + 1)
    assert results.sizes == np.bincount(labels).tolist()
    assert results.inertia == pytest.approx(distances.min(axis=1).sum())
    assert np.allclose(centers, [X[labels == j].mean(axis=0) for j in range(results.k)])
    assert results.palette.mse() == pytest.approx(((np.rint(centers)[labels] - X) ** 2).mean())


def test_the_default_is_sixteen_colours_of_the_pixels_as_they_are(full):
    assert_is_kmeans_of(full, scene())
    assert (full.results.k, full.results.palette.bits) == (16, 24 * 32 * 4 + 16 * 24)
    painted = np.rint(full.results.centroids)[full.labels - 1]
    assert np.array_equal(pixels_of(full.path / "quantised.png"), painted)
    assert not (full.path / "clustered_result.csv").exists()
    assert np.array_equal(loadmat(full.path / "clusters.mat")["idx"], full.labels)


def test_many_colours_are_merged_first_and_still_end_in_a_fixed_point(quick, tmp_path):
    pixels = scene(160, 200)
    done = quick(saved(tmp_path / "large.png", pixels), "restarts.polish=true")
    first, search = done.results.first_pass, done.results.search
    assert first.cells <= 20_000 < done.results.image.colours
    assert_is_kmeans_of(done, pixels)
    assert done.results.inertia <= first.sse <= search.best < 1.02 * done.results.inertia
    assert f"{first.cells:,} groups of similar colours" in outline.compose(done)


def test_every_lossless_form_of_the_pixels_has_one_fingerprint(quick, tmp_path):
    pixels, turned = scene(), Image.Exif()
    turned[0x0112] = 6
    files = [saved(tmp_path / f"a.{kind}", pixels) for kind in ("png", "bmp", "tiff")]
    files += [
        saved(tmp_path / "a.webp", pixels, lossless=True),
        saved(tmp_path / "opaque.png", Image.fromarray(pixels).convert("RGBA"), compress_level=0),
        saved(tmp_path / "turned.png", np.rot90(pixels), exif=turned),
        saved(tmp_path / "照片.csv", pixels, format="PNG"),
    ]
    for name, array in {
        "u8": pixels,
        "share": pixels / 255,
        "u16": pixels * np.uint16(257),
    }.items():
        files.append(tmp_path / f"{name}.mat")
        savemat(files[-1], {"A": array, "k": 3})
    assert len({quick(file).manifest.fingerprint for file in files}) == 1


def test_the_copy_has_the_decoded_pixels_and_no_metadata(quick, tmp_path):
    exif, text = Image.Exif(), PngInfo()
    exif[0x013B], exif[0x0112] = "SECRET", 6
    text.add_text("Author", "SECRET")
    photo = saved(tmp_path / "photo.jpg", scene(), exif=exif, comment="SECRET")
    done = quick(photo)
    assert np.array_equal(pixels_of(done.config.data.path), np.rot90(pixels_of(photo), -1))
    assert "turned upright" in outline.compose(done)
    for run in (done, quick(saved(tmp_path / "drawing.png", scene(), pnginfo=text))):
        assert not any(b"SECRET" in file.read_bytes() for file in run.path.rglob("*.*"))


@pytest.mark.parametrize("kind", [np.uint8, np.uint16])
def test_grey_keeps_its_depth(quick, tmp_path, kind):
    grey = scene()[..., 0].astype(kind) * kind(1 if kind is np.uint8 else 13)
    done = quick(saved(tmp_path / "grey.png", grey))
    assert_is_kmeans_of(done, grey[..., None])
    assert done.results.plain_bits == 8 * grey.nbytes
    assert np.array_equal(pixels_of(done.config.data.path, None), grey)
    assert "Green" not in outline.compose(done)


def test_transparent_pixels_are_left_out_and_their_colours_not_passed_on(quick, tmp_path):
    alpha = np.full((24, 32), 200, np.uint8)
    alpha[:6] = 0
    done = quick(saved(tmp_path / "cut.png", np.dstack([scene(), alpha])))
    rest = quick(saved(tmp_path / "rest.png", scene()[6:]))
    assert done.results.centroids == rest.results.centroids
    assert not done.labels[:6].any()
    assert not pixels_of(done.config.data.path)[:6].any()
    assert np.array_equal(pixels_of(done.path / "quantised.png", "RGBA")[..., 3], alpha)


def test_few_colours_are_kept_whole_and_the_report_claims_no_loss(quick, tmp_path):
    logo = saved(tmp_path / "logo.png", Image.fromarray(scene()).quantize(5))
    done = quick(logo, "studies.k=2", k="auto")
    assert np.array_equal(pixels_of(done.path / "quantised.png"), pixels_of(logo))
    report = outline.compose(done)
    assert "K is 5, the number of colours" in report
    assert not re.search(r"PSNR of|bands|local optimum", report)


def test_a_palette_that_saves_nothing_is_not_called_a_compression(quick, tmp_path):
    report = outline.compose(quick(saved(tmp_path / "tiny.png", scene(2, 2))))
    assert "no fewer bits" in report
    assert "compression ratio" not in report


def test_given_colours_keep_their_order(quick, tmp_path):
    start = "restarts.start=[[250, 250, 250], [0, 0, 0]]"
    done = quick(saved(tmp_path / "a.png", scene()), start, "studies.k=3", k="auto")
    light, dark = map(sum, done.results.centroids)
    assert light > dark
    assert [one.k for one in done.results.palettes] == [2, 3]


def test_a_runs_centroids_serve_as_a_start(quick, full):
    again = quick(full.config.data.path, f"restarts.start={full.path / 'centroids.csv'}", k="auto")
    assert np.array_equal(again.labels, full.labels)


def test_the_report_speaks_of_the_picture_alone(full):
    report = (full.path / "report.md").read_text(encoding="utf-8").partition("## Appendix")[0]
    error = pixels_of(full.path / "quantised.png") - scene().astype(float)
    assert f"PSNR of {10 * np.log10(255**2 / (error**2).mean()):.2f} dB" in report
    assert "768 × 4 + 16 × 24 = 3,456" in report
    assert not re.search(r"(?i)\b(rows?|IDs?|silhouette|elbow|features?|Choice of K)\b", report)
    assert (
        set(re.findall(r"figures/(\w+)", report))
        == {path.stem for path in (full.path / "figures").iterdir()}
        >= {"before_after", "palette", "several_k", "trade_off"}
    )


def test_render_needs_only_the_folder(cli, copy):
    settings = ["report.language=zh", "report.style=brief", "report.formats=md"]
    assert cli("render", copy, *(f"--set={setting}" for setting in settings)).code == 0
    assert "峰值信噪比" in (copy / "report.md").read_text(encoding="utf-8")
    assert "scene.png" in cli("list", copy.parent).out


def test_verify_goes_by_pixels_and_not_by_bytes(cli, full, copy, tmp_path):
    verify = partial(cli, "verify", copy, "--time-limit", 0)  # in this process
    for file in (copy / "quantised.png", copy / "input" / "scene.png"):
        saved(file, pixels_of(file), compress_level=0)
    done = verify("--against", saved(tmp_path / "set.bmp", scene()))
    assert (done.code, full.manifest.fingerprint in done.out) == (0, True)
    other = verify("--against", saved(tmp_path / "other.png", scene(seed=1)))
    assert (other.code, "its image differs" in other.out) == (1, True)
    retouched = pixels_of(copy / "quantised.png").copy()
    retouched[2, 5] ^= 1
    saved(copy / "quantised.png", retouched)
    done = verify()
    assert (done.code, "row 3, column 6" in " ".join(done.out.split())) == (1, True)


def test_verify_notes_a_flattered_psnr(cli, full, copy):
    psnr, report = f"{full.results.palette.psnr(255):.2f}", copy / "report.md"
    report.write_bytes(report.read_bytes().replace(psnr.encode(), b"39.99"))
    told = " ".join(cli("verify", copy, "--time-limit", 0).out.split())
    assert f"39.99 in place of PSNR {psnr} dB" in told


def test_compare_sets_pixel_against_pixel(cli, full, quick, tmp_path):
    own = saved(tmp_path / "own.png", 255 - pixels_of(full.path / "quantised.png"))
    assert cli("compare", full.path, own).code == 0
    fewer = json.loads(cli("compare", full.path, quick(full.config.data.path).path, "--json").out)
    assert (fewer["joined_on"], fewer["rows_compared"], fewer["same"]) == ("pixel", 768, False)
    upright = quick(saved(tmp_path / "upright.png", np.rot90(scene())))
    assert "of the same size" in cli("compare", full.path, upright.path).err


def test_assign_paints_another_image_and_overwrites_nothing(cli, full, tmp_path):
    other = saved(tmp_path / "other.png", scene(10, 12, seed=3))
    centers = np.array(full.results.centroids)
    nearest = ((pixels_of(other)[:, :, None] - centers) ** 2).sum(axis=3).argmin(axis=2)
    assert np.array_equal(
        pixels_of(cli("assign", full.path, other).path), np.rint(centers)[nearest]
    )
    assert "exists" in cli("assign", full.path, other, "-o", other).err
    assert "is none" in cli("assign", full.path, full.path / "centroids.csv").err


@pytest.mark.parametrize("program", [[sys.executable, "main.py"], ["octave", "--eval", "main"]])
def test_the_programs_end_in_the_same_picture(copy, program):
    if not shutil.which(program[0]):
        pytest.skip("Octave is not installed")
    subprocess.run(program, cwd=copy / "code", check=True, capture_output=True)
    assert np.array_equal(pixels_of(copy / "code/report.png"), pixels_of(copy / "quantised.png"))
    assert len(np.unique(pixels_of(copy / "code/own.png").reshape(-1, 3), axis=0)) == 16


@pytest.mark.parametrize(
    ("name", "options", "told"),
    [
        ("a.png", ["--set", "prep.pca=2"], "Remove prep.pca"),
        ("a.png", ["--set", "prep.scale=zscore"], "Remove prep.scale"),
        ("a.png", ["--set", "restarts.distance=cosine"], "Remove restarts.distance"),
        ("a.png", ["-k", "800"], "distinct colour"),
        ("cut.png", [], "cannot be read as an image"),
        ("clear.png", [], "wholly transparent"),
        ("two.mat", [], "data.variable=A"),
        ("two.mat", ["--set", "data.variable=B"], "no brightnesses"),
    ],
)
def test_refusals_name_the_cause(cli, tmp_path, name, options, told):
    whole = saved(tmp_path / "a.png", scene()).read_bytes()
    (tmp_path / "cut.png").write_bytes(whole[: len(whole) // 2])
    saved(tmp_path / "clear.png", np.zeros((4, 4, 4), np.uint8))
    savemat(tmp_path / "two.mat", {"A": scene(), "B": scene() - 300.0})
    done = cli("run", name, *options)
    assert (done.code, told in " ".join(done.err.split())) == (2, True)


def test_init_writes_a_config_with_only_what_an_image_follows(cli, tmp_path):
    assert cli("init", saved(tmp_path / "a.png", scene())).code == 0
    assert "prep" not in (tmp_path / "config.yaml").read_text(encoding="utf-8")
    done = cli("run", "config.yaml", *(f"--set={setting}" for setting in QUICK))
    assert (done.path / "quantised.png").is_file()
