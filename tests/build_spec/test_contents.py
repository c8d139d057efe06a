"""What stays in the packaged program, on each system."""

from pathlib import Path

from build_spec import contents

QT = "PySide6/Qt"


def kept(entries: list[tuple[str, str, str]], links: dict[str, list[str]]) -> set[str]:
    return {entry.name for entry in contents.prune(entries, lambda path: links.get(path, []))}


def file(destination: str, kind: str = "BINARY") -> tuple[str, str, str]:
    return destination, destination.replace("\\", "/").rpartition("/")[2], kind


def test_a_library_goes_with_the_only_plugin_that_needs_it() -> None:
    entries = [
        file(f"{QT}/plugins/platforms/libqxcb.so"),
        file(f"{QT}/plugins/multimedia/libffmpegmediaplugin.so"),
        file(f"{QT}/lib/libQt6XcbQpa.so.6"),
        file(f"{QT}/lib/libQt6Gui.so.6"),
        file(f"{QT}/lib/libavcodec.so.63"),
        ("libavcodec.so.63", f"{QT}/lib/libavcodec.so.63", "SYMLINK"),
        file("libpython3.11.so.1.0"),
    ]
    links = {
        "libqxcb.so": ["libQt6XcbQpa.so.6"],
        "libQt6XcbQpa.so.6": ["libQt6Gui.so.6"],
        "libffmpegmediaplugin.so": ["libavcodec.so.63", "libQt6Gui.so.6"],
    }
    expected = {"libqxcb.so", "libqt6xcbqpa.so.6", "libqt6gui.so.6", "libpython3.11.so.1.0"}
    assert kept(entries, links) == expected


def test_linux_keeps_its_own_libraries_but_for_the_rare_ones() -> None:
    names = ["libstdc++.so.6", "libxcb-cursor.so.0"]
    entries = [(name, f"/lib/x86_64-linux-gnu/{name}", "BINARY") for name in names]
    entries.append(file("PySide6/QtGui.abi3.so", "EXTENSION"))
    assert kept(entries, {"QtGui.abi3.so": names}) == {"qtgui.abi3.so", "libxcb-cursor.so.0"}


def test_windows_paths_and_names_in_any_case_are_understood() -> None:
    entries = [
        file(r"PySide6\plugins\platforms\qwindows.dll"),
        file(r"PySide6\plugins\tls\qschannelbackend.dll"),
        file(r"PySide6\opengl32sw.dll"),
        file(r"PySide6\translations\qtbase_de.qm", "DATA"),
        file(r"PySide6\translations\qtbase_en.qm", "DATA"),
        file("vcruntime140.dll"),
        file("ucrtbase.dll"),
    ]
    links = {"qwindows.dll": ["VCRUNTIME140.dll", "ucrtbase.dll"]}
    assert kept(entries, links) == {"qwindows.dll", "vcruntime140.dll", "qtbase_de.qm"}


def test_a_macos_framework_stays_or_goes_whole() -> None:
    def framework(name: str) -> list[tuple[str, str, str]]:
        folder = f"{QT}/lib/{name}.framework"
        return [
            file(f"{folder}/Versions/A/{name}"),
            file(f"{folder}/Versions/A/Resources/Info.plist", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    used = [file(f"{QT}/plugins/platforms/libqcocoa.dylib"), *framework("QtGui")]
    links = {"libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui"]}
    assert contents.prune(used + framework("QtPdf"), lambda path: links.get(path, [])) == used


def test_resources_go_where_the_game_looks_for_them() -> None:
    places = {Path(folder, Path(source).name).as_posix() for source, folder in contents.game_data()}
    assert "mastermind_qt/resources/robots/bolt.svg" in places
    assert not [place for place in places if place.endswith((".pyc", ".ts"))]
