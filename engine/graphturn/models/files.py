"""Where a base model's files, and the project's own weights, are found."""

import logging
import shutil
from pathlib import Path

from graphturn.core.errors import ModelError
from graphturn.models.pins import BASE_WEIGHTS, digest, pin_of

log = logging.getLogger("graphturn.models")

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
GPT2 = "openai-community/gpt2"
ADAPTER_SCALE = 2  # of every low-rank adapter that the project trains
SHIPPED = Path(__file__).parent / "weights"

_NEEDED = ["*.json", "*.txt", BASE_WEIGHTS]
_ESSENTIAL = (BASE_WEIGHTS, "config.json", "tokenizer.json")
_PROBE_SECONDS = 8


def base_model(name: str, folder: Path | None = None, trained_on: str | None = None) -> Path:
    """The model's folder: under `folder` if it is there, else from the Hugging Face cache, downloading it once.

    `trained_on` is the digest of the base weights that an adapter recorded.
    """
    found = _placed(name, folder) or _cached(name) or _download(name)
    if trained_on and digest(found / BASE_WEIGHTS) != trained_on:
        raise ModelError(
            f"Weights that you trained need another {name} than the one in {found}. Put the one that they were "
            f"trained on in the models folder as {name} (its {BASE_WEIGHTS} has the SHA-256 {trained_on}), "
            "or train them again."
        )
    return found


def weights(name: str, folder: Path | None = None) -> Path:
    """Weights that the user trained and put in the models folder win over the shipped ones."""
    file = f"{name}.safetensors"
    return folder / file if folder and (folder / file).is_file() else SHIPPED / file


def fetch(name: str, folder: Path) -> Path:
    """Puts a model under `folder`, whole or not at all. One that is there already is left as it is."""
    if placed := _placed(name, folder):
        return placed
    place, partial = folder / name, folder / f"{name}.part"
    try:
        partial.mkdir(parents=True, exist_ok=True)
        if cached := _cached(name):
            for file in (file for pattern in _NEEDED for file in cached.rglob(pattern)):
                copy = partial / file.relative_to(cached)
                copy.parent.mkdir(exist_ok=True, parents=True)
                shutil.copyfile(file, copy)
        else:
            _download(name, partial)
        return partial.replace(place)
    except OSError as error:
        raise ModelError(
            f"The model {name} cannot be put in {place}: {error}. Name a new folder that has room for it."
        ) from error


def _placed(name: str, folder: Path | None) -> Path | None:
    for place in (folder / name, folder / name.rpartition("/")[2]) if folder else ():
        if (place / "config.json").is_file():
            return _checked(name, place, f"Move that folder away, and run `graphturn models {folder}`.")
    return None


def _cached(name: str) -> Path | None:
    """The pinned revision, or else the cache's `main`: revisions often differ only in files that are not read."""
    from huggingface_hub import try_to_load_from_cache

    pin = pin_of(name)
    for revision in (pin.revision, "main"):
        paths = [try_to_load_from_cache(name, file, revision=revision) for file in _ESSENTIAL]
        if all(isinstance(path, str) for path in paths) and not pin.mismatches(snapshot := Path(str(paths[0])).parent):
            return snapshot
    return None


def _download(name: str, place: Path | None = None) -> Path:
    """Into `place`, or else into the cache."""
    import huggingface_hub as hub

    revision = pin_of(name).revision
    try:
        # A download retries for minutes when the hub is out of reach; this call fails at once.
        hub.HfApi().model_info(name, revision=revision, timeout=_PROBE_SECONDS)
        log.info("Downloading %s, which is done once", name)
        found = Path(hub.snapshot_download(name, revision=revision, allow_patterns=_NEEDED, local_dir=place))
    except Exception as error:
        raise ModelError(
            f"This machine has no intact copy of the model {name} at revision {revision:.7}, and it could not be "
            f"downloaded from huggingface.co ({type(error).__name__}). Connect to the network once, or run "
            "`graphturn models FOLDER` on a machine that has one, copy the folder here, and pass models=FOLDER "
            "(--models on the command line)."
        ) from error
    # A snapshot only links to the files, which lie two folders up.
    return _checked(name, found, f"Delete {place or found.parents[1]} and try again, which downloads it anew.")


def _checked(name: str, found: Path, remedy: str) -> Path:
    pin = pin_of(name)
    if mismatches := pin.mismatches(found):
        raise ModelError(
            f"{found} is damaged, or is not the model that the shipped weights were trained on, which is {name} at "
            f"revision {pin.revision:.7}. Changed or missing: {', '.join(mismatches)}. {remedy}"
        )
    return found
