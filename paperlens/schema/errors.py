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


def as_user_error(error: Exception) -> PaperLensError:
    """Any exception as one line with a cause and a cure."""
    if isinstance(error, PaperLensError):
        return error
    if isinstance(error, OSError) and error.strerror:
        where = f" ({error.filename})" if error.filename else ""
        return InputError(
            f"{error.strerror.lower()}{where}", "Check the path, its permissions and the free space"
        )
    return PaperLensError(
        f"an unexpected {type(error).__name__}", "Run it again with --debug, and report what that prints"
    )
