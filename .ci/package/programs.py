"""The headers of programs for systems other than this one."""

import struct

ARM64, X86_64 = 0x0100000C, 0x01000007


def elf(machine: int = 183) -> bytes:
    """For Arm by default."""
    identity = b"\x7fELF\x02\x01\x01".ljust(16, b"\0")
    return identity + struct.pack("<HHIQQQIHHHHHH", 2, machine, 1, 0, 0, 0, 0, 64, 56, 0, 64, 0, 0)


def mach_o(
    oldest: tuple[int, int] = (11, 0), cpu: int = ARM64, library: str = "/usr/lib/libSystem.B.dylib"
) -> bytes:
    build_version = struct.pack("<6I", 0x32, 24, 1, oldest[0] << 16 | oldest[1] << 8, 15 << 16, 0)
    load_library = struct.pack("<6I", 0xC, 88, 24, 0, 0, 0) + library.encode().ljust(64, b"\0")
    commands = build_version + load_library
    return struct.pack("<8I", 0xFEEDFACF, cpu, 0, 2, 2, len(commands), 0, 0) + commands


def pe(machine: int = 0x8664) -> bytes:
    return b"MZ".ljust(0x3C, b"\0") + struct.pack("<I4sH", 0x40, b"PE", machine)
