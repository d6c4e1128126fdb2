"""The errors that a user can meet. Each prints as `COMMAND failed: cause. What to do.`"""


class PaperLensError(Exception):
    """A failure with a cause and a cure, each written without its closing full stop."""

    exit_code = 1

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.cause}. {self.cure}."


class InputError(PaperLensError):
    """The input is wrong, or a check failed."""


class UsageError(PaperLensError):
    """The command line is wrong."""

    exit_code = 2


class ServiceError(PaperLensError):
    """arXiv or Gemini failed. Finished work is kept, and the same command resumes."""

    exit_code = 3


class ModelUnavailableError(ServiceError):
    """No later request of this run can succeed: the day's quota has ended, or the key or model is bad."""
