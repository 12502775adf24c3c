"""hashlib's own BLAKE2, without the OpenSSL bindings that importing hashlib would load at every start."""

try:
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b

__all__ = ["blake2b"]
