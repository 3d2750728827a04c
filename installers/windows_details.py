"""What Explorer shows under a program's Properties. This runs inside PyInstaller, on Windows."""

from PyInstaller.utils.win32 import versioninfo

from installers.project import NAME, VERSION

ENGLISH, UNICODE = 0x0409, 0x04B0


def version_details(program: str) -> object:
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": program,
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = versioninfo.StringTable(
        f"{ENGLISH:04X}{UNICODE:04X}", [versioninfo.StringStruct(*item) for item in texts.items()]
    )
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
