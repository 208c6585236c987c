import sys
from pathlib import Path

import programs
import pytest
from platforms import LINUX_ARM, MACOS_ARM, WINDOWS_X64, Platform, UnfitBinary, glibc_floor, inspect


@pytest.mark.parametrize(
    ("content", "platform", "tag"),
    [
        (programs.elf(), LINUX_ARM, "manylinux_2_17_aarch64"),
        (programs.mach_o((11, 0)), MACOS_ARM, "macosx_11_0_arm64"),
        (programs.mach_o((13, 3)), MACOS_ARM, "macosx_14_0_arm64"),
        (programs.pe(), WINDOWS_X64, "win_amd64"),
    ],
    ids=["linux", "macos 11", "macos 13.3", "windows"],
)
def test_the_tag_is_read_from_the_binary(
    tmp_path: Path, content: bytes, platform: Platform, tag: str
) -> None:
    (tmp_path / "ocr").write_bytes(content)
    binary = inspect(tmp_path / "ocr")
    assert (binary.platform, binary.wheel_tag) == (platform, tag)


UNFIT = {
    "no program": b"#!/bin/sh\n",
    "EM_RISCV": programs.elf(243),
    "is for Arm": programs.mach_o(cpu=programs.X86_64),
    "libssl": programs.mach_o(library="/opt/homebrew/lib/libssl.dylib"),
    "is for x86-64": programs.pe(0xAA64),
}


@pytest.mark.parametrize("cause", UNFIT)
def test_a_binary_that_fits_no_package_is_refused(tmp_path: Path, cause: str) -> None:
    (tmp_path / "ocr").write_bytes(UNFIT[cause])
    with pytest.raises(UnfitBinary, match=cause):
        inspect(tmp_path / "ocr")


@pytest.mark.skipif(sys.platform != "linux", reason="reads a program of this system")
def test_a_linux_binary_that_needs_another_library_is_refused() -> None:
    with pytest.raises(UnfitBinary, match="libtinfo|libreadline"):
        inspect(Path("/bin/bash"))


def test_the_newest_symbol_sets_the_glibc_floor() -> None:
    assert glibc_floor({"GLIBC_2.2.5", "GLIBC_2.9", "GLIBC_2.28", "GCC_4.2.0"}) == (2, 28)
    assert glibc_floor({"GLIBC_2.34", "GLIBC_ABI_DT_RELR"}) == (2, 36)
    with pytest.raises(UnfitBinary, match="GLIBC_PRIVATE"):
        glibc_floor({"GLIBC_PRIVATE"})
