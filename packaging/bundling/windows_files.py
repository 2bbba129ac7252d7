"""Reads a finished Windows program folder: what it lacks, and how to remove it."""

from pathlib import Path, PureWindowsPath

import pefile

from bundling.workshop import files_under

# Part of every Windows 10. Wine has more, so running there can hide a missing library.
_SYSTEM_LIBRARIES = """
    advapi32 authz bcrypt comdlg32 d3d9 d3d11 d3d12 dnsapi dwmapi dwrite dxgi gdi32 imm32 iphlpapi
    kernel32 mpr netapi32 ntdll ole32 oleaut32 rpcrt4 secur32 setupapi shcore shell32 shlwapi
    uiautomationcore user32 userenv uxtheme version winhttp winmm ws2_32 wtsapi32
"""


def missing_libraries(folder: Path) -> list[str]:
    """A line for each DLL that some file needs, and that neither we nor Windows supply."""
    files = files_under(folder)
    present = {path.name.lower() for path in files.values()}
    present |= {f"{name}.dll" for name in _SYSTEM_LIBRARIES.split()}
    return [
        f"{name} needs {library}"
        for name, path in files.items()
        if path.suffix in (".exe", ".dll", ".pyd")
        for library in _imports(path)
        if library not in present and not library.startswith("api-ms-win-")
    ]


def removal_script(folder: Path) -> str:
    """NSIS commands that delete these files, and then their folders if nothing else is in them."""
    files = [PureWindowsPath(name.replace("$", "$$")) for name in files_under(folder)]
    folders = sorted({parent for file in files for parent in file.parents[:-1]}, reverse=True)
    lines = [f'Delete "$INSTDIR\\{file}"\n' for file in files]
    return "".join(lines + [f'RMDir "$INSTDIR\\{folder}"\n' for folder in folders])


def _imports(path: Path) -> list[str]:
    with pefile.PE(path, fast_load=True) as program:
        directory = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        program.parse_data_directories([directory], import_dllnames_only=True)
        entries = getattr(program, "DIRECTORY_ENTRY_IMPORT", ())
        return [entry.dll.decode().lower() for entry in entries]
