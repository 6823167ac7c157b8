"""Who decides at each step: the encoders, or with `--judges llm` the chat model."""

from localguide.pipeline.judges.encoder import EncoderJudges
from localguide.pipeline.judges.model import ModelJudges
from localguide.pipeline.judges.protocol import Judges
from localguide.pipeline.state import Run


def judges_of(run: Run) -> Judges:
    """Where the chat model is away, the encoders judge in its place."""
    return ModelJudges(run) if run.judges == "llm" and run.model.absence is None else EncoderJudges(run)
