"""The Linux files: an archive that runs from anywhere, and a Debian package."""

import platform
import re
import shutil
import sys
import sysconfig
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build_scripts.project import DIST, ICONS, INSTALLERS, TOOLS, VERSION, emptied, output_of, run
from build_scripts.system_packages import Need, program, provide

_DEBIAN_ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
ARCHIVE = DIST / f"laststone-{VERSION}-linux-{platform.machine()}.tar.xz"
DEB = DIST / f"laststone_{VERSION}_{_DEBIAN_ARCHITECTURE}.deb"

_SHARED_FILES = {
    "applications/laststone.desktop": INSTALLERS / "laststone.desktop",
    "mime/packages/laststone.xml": INSTALLERS / "laststone-mime.xml",
    "icons/hicolor/256x256/apps/laststone.png": ICONS / "laststone.png",
}


def provide_tools() -> None:
    needs = [program("objdump", "binutils")]
    # Debian's Python is complete without the shared library that a bundle is built around.
    if sys.base_prefix == "/usr":
        name = f"libpython3.{sys.version_info.minor}"
        folder = Path(sysconfig.get_config_var("LIBDIR"))
        needs.append(Need(name, lambda: any(folder.glob(f"**/{name}.so.1*")), {"apt-get": name}))
    provide(needs)


def strip_python(bundle: Path) -> None:
    """Only Python may come with debugging symbols, and stripping would damage NumPy's libraries."""
    inside = bundle / "_internal"
    files = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
    output_of("strip", "--strip-unneeded", *files)


def package(bundle: Path) -> list[Path]:
    if not shutil.which("dpkg-deb"):
        print("No .deb is made, since this system has no dpkg-deb.")
        return [_archive(bundle)]
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda make: make(bundle), (_archive, _deb)))


def _archive(bundle: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = _public(member.mode)
        return member

    with tarfile.open(ARCHIVE, "w:xz") as archive:
        archive.add(bundle, f"laststone-{VERSION}", filter=anonymous)
    return ARCHIVE


def _public(mode: int) -> int:
    return 0o755 if mode & 0o100 else 0o644


def _deb(bundle: Path) -> Path:
    root = emptied(TOOLS / "deb")
    lay_out_deb(bundle, root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DEB)
    return DEB


def lay_out_deb(bundle: Path, root: Path) -> None:
    shutil.copytree(bundle, root / "usr/lib/laststone", symlinks=True)
    (root / "usr/bin").mkdir()
    for name in ("laststone", "laststone-cli"):
        (root / "usr/bin" / name).symlink_to(f"../lib/laststone/{name}")
    for place, source in _SHARED_FILES.items():
        (root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copy(source, root / "usr/share" / place)
    _write_copyright(bundle, root / "usr/share/doc/laststone/copyright")
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    control = (INSTALLERS / "debian-control").read_text(encoding="utf-8")
    control = control.format(
        version=VERSION,
        architecture=_DEBIAN_ARCHITECTURE,
        kibibytes=sum(file.stat().st_size for file in files) // 1024,
        glibc=_glibc_needed([file for file in files if ".so" in file.suffixes]),
    )
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    # Whatever the builder's umask, every user must be able to read the result.
    for path in [root, *root.rglob("*")]:
        path.chmod(_public(path.stat().st_mode))


def _write_copyright(bundle: Path, target: Path) -> None:
    """The notice, then each licence that the bundle holds."""
    folder = bundle / "_internal/laststone/resources/licences"
    files = sorted(folder.glob("*.txt"), key=lambda file: (file.stem != "Notice", file.stem))
    texts = [f"{'=' * 72}\n{file.stem}\n\n{file.read_text(encoding='utf-8')}" for file in files]
    target.parent.mkdir(parents=True)
    target.write_text("\n".join(texts), encoding="utf-8")


def _glibc_needed(libraries: list[Path]) -> str:
    minors = re.findall(r"\bGLIBC_2\.(\d+)", output_of("objdump", "-p", *libraries))
    return f"2.{max(map(int, minors))}"
