"""Errors, sorted by who can act on them. No message holds a key or a visitor's words."""


class LocalGuideError(Exception):
    """A fault whose message gives its cause and remedy, fit to show as it is."""


class SetupError(LocalGuideError):
    """The operator must mend something: a setting, a missing model, a folder."""


class InputError(LocalGuideError):
    """A question or a file cannot be used as it stands."""


class NotFoundError(InputError):
    """Nothing is stored under that id."""


class ServiceError(LocalGuideError):
    """A model server or an outside service failed."""


class BusyError(LocalGuideError):
    """More is asked at once than can be answered in time."""


class OutOfTimeError(LocalGuideError):
    """The deadline passed, or the caller stopped waiting."""
