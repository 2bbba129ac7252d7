; The per-user installer. bundling/windows.py defines TARGET, VERSION, VERSION_NUMBERS, SUFFIX,
; PROGRAM (the folder to install), ART, REMOVALS and OUTPUT.

Target ${TARGET}
!ifdef UNCOMPRESSED
  SetCompress off
!else
  SetCompressor /SOLID zlib
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablewright"
!define DOCUMENT "Tablewright.Game"
!define EXE "$INSTDIR\Tablewright.exe"

Name "Tablewright"
OutFile "${OUTPUT}"
BrandingText "Tablewright ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tablewright"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey "ProductName" "Tablewright"
VIAddVersionKey "FileDescription" "Tablewright installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Tablewright developers, MIT licence"

; On Windows, NSIS splits a path only at a backslash. Elsewhere it takes either kind.
!define MUI_ICON "${ART}\tablewright.ico"
!define MUI_UNICON "${ART}\tablewright.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}\welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Tablewright"
!define MUI_WELCOMEPAGE_TEXT "Tablewright is an unofficial table for Ra, Res Arcana, Mystic Vale \
and Argent.$\r$\n$\r$\nIt is installed for you alone, and needs no administrator. An earlier \
version is replaced; your games and card packs are kept."
!define MUI_FINISHPAGE_RUN "${EXE}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Your games, card packs and \
settings stay in $APPDATA\Tablewright."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro Refuse reason
  MessageBox MB_OK|MB_ICONSTOP "${reason}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; A running program cannot be opened for writing.
!macro WaitUntilClosed folder program
  ${DoWhile} ${FileExists} "${folder}\${program}"
    ClearErrors
    FileOpen $0 "${folder}\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Tablewright is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    !insertmacro Refuse "Tablewright needs the 64-bit edition of Windows 10 or later."
  ${EndIf}
FunctionEnd

Section
  ; Before anything is removed, so that a bad choice of folder costs nothing.
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Refuse "You may not write in $INSTDIR. Run the installer again, and choose another folder."
  ${EndIf}
  Delete $0

  ; The earlier version's uninstaller knows which files were its own.
  ReadRegStr $1 HKCU "${ENTRY}" "InstallLocation"
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\Uninstall.exe"
    !insertmacro WaitUntilClosed $1 Tablewright.exe
    !insertmacro WaitUntilClosed $1 tablewright-console.exe
    ExecWait '"$1\Uninstall.exe" /S _?=$1'
    Delete "$1\Uninstall.exe"
    RMDir $1
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tablewright.lnk" "${EXE}"

  WriteRegStr HKCU "Software\Classes\${SUFFIX}" "" "${DOCUMENT}"
  WriteRegStr HKCU "Software\Classes\${DOCUMENT}" "" "Tablewright game"
  WriteRegStr HKCU "Software\Classes\${DOCUMENT}\DefaultIcon" "" "${EXE},0"
  WriteRegStr HKCU "Software\Classes\${DOCUMENT}\shell\open\command" "" '"${EXE}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Tablewright"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${EXE},0"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The Tablewright developers"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR Tablewright.exe
  !insertmacro WaitUntilClosed $INSTDIR tablewright-console.exe
  ; File by file, so that whatever the user has put in the folder stays.
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tablewright.lnk"

  ReadRegStr $0 HKCU "Software\Classes\${SUFFIX}" ""
  ${If} $0 == "${DOCUMENT}"
    DeleteRegKey HKCU "Software\Classes\${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${DOCUMENT}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
