"""Where a base model's files, and the project's own weights, are found."""

from pathlib import Path

from graphturn.errors import ModelError

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DEEP_ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
GPT2 = "openai-community/gpt2"
SHIPPED = Path(__file__).parent.parent / "weights"

_NEEDED = ["*.json", "*.txt", "model.safetensors"]
_PROBE_SECONDS = 8


def base_model(name: str, folder: Path | None = None) -> Path:
    """The model's folder: under `folder` if it is there, else from the Hugging Face cache, downloading it once."""
    for place in (folder / name, folder / name.rpartition("/")[2]) if folder else ():
        if (place / "config.json").is_file():
            return place

    import huggingface_hub as hub

    cached = [hub.try_to_load_from_cache(name, file) for file in ("model.safetensors", "config.json", "tokenizer.json")]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    try:
        # A download retries for minutes when the hub is out of reach; this call fails at once.
        hub.HfApi().model_info(name, timeout=_PROBE_SECONDS)
        return Path(hub.snapshot_download(name, allow_patterns=_NEEDED))
    except Exception as error:
        raise ModelError(
            f"The model {name} is not on this machine and could not be downloaded from huggingface.co "
            f"({type(error).__name__}). Connect to the network once, or copy the model to FOLDER/{name} "
            "and pass models=FOLDER (--models on the command line)."
        ) from error


def weights(name: str, folder: Path | None = None) -> Path:
    """Weights that the user trained and put in the models folder win over the shipped ones."""
    file = f"{name}.safetensors"
    return folder / file if folder and (folder / file).is_file() else SHIPPED / file
