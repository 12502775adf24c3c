"""Who may read a file: carrying its mode, owners and ACL over to the files that replace or copy it."""

import os
import stat
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# Linux keeps an ACL in this attribute: a version, and then a tag, rights and an id for each entry.
_ACL = "system.posix_acl_access"
_VERSION = struct.pack("<I", 2)
_ENTRY = struct.Struct("<HHI")
_OWNER, _USER, _OWN_GROUP, _GROUP, _MASK, _OTHERS = 1, 2, 4, 8, 16, 32
_NO_ID = 2**32 - 1


class Access(NamedTuple):
    mode: int
    owner: int
    group: int
    acl: bytes


def access_of(file: Path | int) -> Access | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (it may be a descriptor)
    except OSError:
        return None
    acl = b""
    with suppress(OSError, AttributeError):
        acl = os.getxattr(file, _ACL)
    return Access(stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid, acl)


def grant(descriptor: int, wanted: Access) -> bool:
    """Give an open file that access. Returns False if someone who had it is left without."""
    with suppress(OSError, AttributeError):
        os.fchown(descriptor, wanted.owner if os.geteuid() == 0 else -1, wanted.group)
    status = os.fstat(descriptor)
    mode, acl = wanted.mode | stat.S_IWUSR, wanted.acl
    # A group with just the rights of everybody else is no loss.
    group_lost = status.st_gid != wanted.group and (bool(acl) or mode >> 3 & 7 != mode & 7)
    if group_lost or (acl and status.st_uid != wanted.owner):
        acl = _naming_owners(wanted, status)
    kept = _set_acl(descriptor, acl)
    if not kept:
        # The group's rights would go to people who never had them.
        mode = mode & ~0o070 | (mode & 7) << 3
    with suppress(OSError, AttributeError):
        os.fchmod(descriptor, mode)
    return kept


def _set_acl(descriptor: int, acl: bytes) -> bool:
    try:
        if acl:
            os.setxattr(descriptor, _ACL, acl)
        else:
            # The folder may have handed one down.
            os.removexattr(descriptor, _ACL)
    except (OSError, AttributeError):
        return not acl
    return True


def _naming_owners(wanted: Access, status: os.stat_result) -> bytes:
    """An ACL that gives their rights by name to the owner and the group that this user could not keep."""
    group, others = wanted.mode >> 3 & 7, wanted.mode & 7
    plain = {_OWNER: wanted.mode >> 6 & 7, _OWN_GROUP: group, _MASK: group, _OTHERS: others}
    rights = {(tag, _NO_ID): bits for tag, bits in plain.items()}
    rights |= {(tag, who): bits for tag, bits, who in _ENTRY.iter_unpack(wanted.acl[len(_VERSION) :])}
    if status.st_uid != wanted.owner:
        rights[_USER, wanted.owner] = rights[_OWNER, _NO_ID]
    if status.st_gid != wanted.group:
        rights[_GROUP, wanted.group] = rights.get((_GROUP, wanted.group), 0) | rights[_OWN_GROUP, _NO_ID]
        rights[_OWN_GROUP, _NO_ID] = others
    return _VERSION + b"".join(_ENTRY.pack(tag, bits, who) for (tag, who), bits in sorted(rights.items()))


def narrow(path: Path, limit: Access) -> bool:
    """Take from a file the rights that `limit` does not give. Returns False if it is still more open."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except (OSError, AttributeError):
        return True
    try:
        now = access_of(descriptor)
        if not now or not stat.S_ISREG(os.fstat(descriptor).st_mode):
            return True
        mode = now.mode & (limit.mode | 0o700)
        if mode != now.mode or (mode & 0o070 and (now.group, now.acl) != (limit.group, limit.acl)):
            grant(descriptor, limit._replace(mode=mode, owner=now.owner))
        return not os.fstat(descriptor).st_mode & ~limit.mode & 0o044
    finally:
        os.close(descriptor)
