"""The one error that callers need to catch."""

import errno

_REMEDY_BY_ERRNO = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "; free some space, or write to another disk"),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "; check the permissions, or use another directory"),
}


class BoeError(Exception):
    """An error that the user can fix. Its message is one line, with the cause and the remedy."""


def describe_os_error(error: OSError) -> str:
    return f"{error.strerror or error}{_REMEDY_BY_ERRNO.get(error.errno or 0, '')}"
