"""The systems that releases are built for, and which of them a binary runs on."""

import struct
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerNeedSection
from macholib import mach_o
from macholib.MachO import MachO


class UnfitBinary(Exception):
    """No package could truthfully say where this binary runs."""


@dataclass(frozen=True)
class Platform:
    """In the words of Node's `process.platform` and `process.arch`."""

    os: str
    cpu: str

    @property
    def suffix(self) -> str:
        return ".exe" if self.os == "win32" else ""


LINUX_X64 = Platform("linux", "x64")
LINUX_ARM = Platform("linux", "arm64")
MACOS_ARM = Platform("darwin", "arm64")
WINDOWS_X64 = Platform("win32", "x64")
PLATFORMS = [LINUX_X64, LINUX_ARM, MACOS_ARM, WINDOWS_X64]

_ELF_MACHINES = {"EM_X86_64": (LINUX_X64, "x86_64"), "EM_AARCH64": (LINUX_ARM, "aarch64")}
_SYSTEM_LIBRARIES = {"libc", "libdl", "libgcc_s", "libm", "libpthread", "librt", "libutil"}
_OLDEST_GLIBC = (2, 17)  # Rust's own floor, and the oldest that pip knows on Arm.
_MACH_O_ARM64 = 0x0100000C
_PE_AMD64 = b"PE\0\0\x64\x86"


@dataclass(frozen=True)
class Binary:
    path: Path
    platform: Platform
    wheel_tag: str


def inspect(path: Path) -> Binary:
    """Reads the platform from the file itself, so that no package can be mislabelled."""
    with path.open("rb") as file:
        magic = file.read(4)
    if magic == b"\x7fELF":
        return _inspect_elf(path)
    if magic == b"\xcf\xfa\xed\xfe":
        return _inspect_mach_o(path)
    if magic.startswith(b"MZ"):
        return _inspect_pe(path)
    raise UnfitBinary("it is no program for Linux, macOS or Windows")


def _inspect_elf(path: Path) -> Binary:
    libraries: set[str] = set()
    versions: set[str] = set()
    with path.open("rb") as file:
        elf = ELFFile(file)
        machine = elf["e_machine"]
        for section in elf.iter_sections():
            if isinstance(section, DynamicSection):
                libraries |= {vars(tag)["needed"] for tag in section.iter_tags("DT_NEEDED")}
            elif isinstance(section, GNUVerNeedSection):
                versions |= {it.name for _, needed in section.iter_versions() for it in needed}
    if machine not in _ELF_MACHINES:
        raise UnfitBinary(f"no package is made for Linux on {machine}")
    for library in sorted(libraries):
        if library.split(".so")[0] not in _SYSTEM_LIBRARIES and not library.startswith("ld-linux"):
            raise UnfitBinary(f"it needs {library}, which a system may lack")
    platform, arch = _ELF_MACHINES[machine]
    major, minor = glibc_floor(versions)
    return Binary(path, platform, f"manylinux_{major}_{minor}_{arch}")


def glibc_floor(symbol_versions: set[str]) -> tuple[int, int]:
    floor = _OLDEST_GLIBC
    for name in symbol_versions:
        match name.removeprefix("GLIBC_").split("."):
            case _ if not name.startswith("GLIBC_"):
                pass
            case ["ABI_DT_RELR"]:
                floor = max(floor, (2, 36))
            case [major, minor, *_]:
                floor = max(floor, (int(major), int(minor)))
            case _:
                raise UnfitBinary(f"it needs {name}, and which glibc has that is unknown")
    return floor


def _inspect_mach_o(path: Path) -> Binary:
    [image] = MachO(str(path), allow_unknown_load_commands=True).headers
    if image.header.cputype != _MACH_O_ARM64:
        raise UnfitBinary("the only package for macOS is for Arm")
    for _, _, library in image.walkRelocatables():
        if not library.startswith(("/usr/lib/", "/System/")):
            raise UnfitBinary(f"it needs {library}, which a system may lack")
    for load, command, _ in image.commands:
        if load.cmd == mach_o.LC_BUILD_VERSION:
            # Tags name whole versions only, so 11.3 must claim 12.
            major = (command.minos + 0xFFFF) >> 16
            return Binary(path, MACOS_ARM, f"macosx_{major}_0_arm64")
    raise UnfitBinary("it does not say which macOS it needs")


def _inspect_pe(path: Path) -> Binary:
    with path.open("rb") as file:
        file.seek(0x3C)
        [header] = struct.unpack("<I", file.read(4))
        file.seek(header)
        if file.read(len(_PE_AMD64)) != _PE_AMD64:
            raise UnfitBinary("the only package for Windows is for x86-64")
    return Binary(path, WINDOWS_X64, "win_amd64")
