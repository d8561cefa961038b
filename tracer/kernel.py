"""In the child: has the operating system hold it to its limits, as far as each one can."""

import os
import struct
import sys
from collections.abc import Sequence
from contextlib import suppress

MOST_MEMORY = 2 * 1024**3
LARGEST_FILE = 1024**3  # The app watches the room's size, but cannot see a file that has no name.

# From <linux/landlock.h> and <linux/prctl.h>.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF, NO_NEW_PRIVILEGES = 444, 445, 446, 38
EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER, MAKE_DEVICES = 1, 2, 4, 8, (1 << 6) | (1 << 11)
RIGHTS_BY_VERSION = (0, 13, 14, 15, 15, 16)  # How many rights over files each one knows.

# From <winnt.h>: one process, so much memory, and an end to all when the child's handle closes.
EXTENDED_LIMITS, LIMIT_FLAGS = 9, 0x8 | 0x200 | 0x2000


def confine(readable: Sequence[str], writable: Sequence[str]) -> None:
    """Cap the memory; and on Linux, shut out all other files, programs and TCP connections."""
    with suppress(ImportError):  # Some Pythons are built without ctypes.
        if sys.platform == "win32":
            _join_a_job()
        elif sys.platform == "linux":
            _set_limits()
            _landlock(readable, writable)


if sys.platform == "linux":

    def _set_limits() -> None:
        import resource

        limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_FSIZE: LARGEST_FILE}
        for kind, most in {**limits, resource.RLIMIT_CORE: 0}.items():
            if not 0 <= resource.getrlimit(kind)[0] < most:
                resource.setrlimit(kind, (most, most))

    def _landlock(readable: Sequence[str], writable: Sequence[str]) -> None:
        import ctypes

        libc, size = ctypes.CDLL(None), ctypes.c_size_t
        version = libc.syscall(CREATE_RULESET, None, size(0), 1)
        if version < 1:
            return
        every = (1 << RIGHTS_BY_VERSION[min(version, 5)]) - 1
        tcp, signals = 3 * (version >= 4), 3 * (version >= 6)
        ruleset = libc.syscall(CREATE_RULESET, struct.pack("QQQ", every, tcp, signals), size(24), 0)
        rights = dict.fromkeys(readable, READ_FILE | READ_FOLDER)
        rights |= dict.fromkeys([*writable, os.devnull], every & ~EXECUTE & ~MAKE_DEVICES)
        for path, allowed in rights.items():
            with suppress(OSError):
                handle = os.open(path, os.O_RDONLY)  # Some builds of Python have no O_PATH.
                allowed &= every if os.path.isdir(path) else READ_FILE | WRITE_FILE
                libc.syscall(ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, handle), 0)
                os.close(handle)
        libc.prctl(NO_NEW_PRIVILEGES, size(1), size(0), size(0), size(0))
        libc.syscall(RESTRICT_SELF, ruleset, 0)


if sys.platform == "win32":

    def _join_a_job() -> None:
        import ctypes

        system, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        system.CreateJobObjectW.restype = system.GetCurrentProcess.restype = handle
        job = handle(system.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: the basic limits, six counters, and four sizes.
        basic = struct.pack("qqINNINII0q", 0, 0, LIMIT_FLAGS, 0, 0, 1, 0, 0, 0)
        limits = basic + bytes(48) + struct.pack("4N", 0, MOST_MEMORY, 0, 0)
        system.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        system.AssignProcessToJobObject(job, handle(system.GetCurrentProcess()))
