#!/usr/bin/env bash
# Makes a Windows Python and a Wine prefix that can run Qt, for Debian 12's Wine 8.
# Started by checks/wine.py, in the folder to fill, with a display and Wine's variables set.
set -euo pipefail
exec </dev/null
rm -rf py icu "$WINEPREFIX"

# Python 3.11: on 3.12, PyInstaller calls a function that Wine 8 lacks.
micromamba create -qy -r "$PWD/mamba" --platform win-64 -p "$PWD/py" -c conda-forge python=3.11
# ICU gets an environment of its own, so that PyInstaller cannot bundle it.
micromamba create -qy -r "$PWD/mamba" --platform win-64 --no-deps -p "$PWD/icu" -c conda-forge icu=78
rm -rf py/lib # clashes with py/Lib

timeout 180 wineboot -i
timeout 60 wine winecfg -v win10
timeout 60 wineserver -w

system=$WINEPREFIX/drive_c/windows/system32
# Qt needs Windows' own icuuc.dll, which Wine lacks: forward its calls to conda-forge's ICU.
{
  echo "LIBRARY icuuc.dll"
  echo EXPORTS
  objdump -p icu/Library/bin/icuuc78.dll | grep -oP '\] \K(ucnv|UCNV)_\w+(?=_78$)' |
    sed 's/.*/& = icuuc78.&_78/'
} >icuuc.def
ld -m i386pep --shared -e 0 -o "$system/icuuc.dll" icuuc.def
cp icu/Library/bin/icu{uc,dt}78.dll "$system"
cp --remove-destination py/ucrtbase.dll "$system" # NumPy needs crealf
rm "$system"/spool/drivers/color/*.icm            # or Qt calls WcsCreateIccProfile, which Wine lacks
touch ready
