; Installs for one user, so it needs no administrator. windows.py defines what is not defined here.

Target ${TARGET}
Name "Last Stone"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Last Stone"
BrandingText "Last Stone ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Last Stone"
VIAddVersionKey /LANG=0 FileDescription "Last Stone installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LastStone"
!define GAME_TYPE "LastStone.Game"
!define SHORTCUT "$SMPROGRAMS\Last Stone.lnk"
!define WINDOWS_10_1809 17763
!define WINDOWS_11 22000

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\laststone.exe"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Welcome ${LANG_ENGLISH} "This installs Last Stone for you alone, and adds it to the Start menu. No administrator is needed."
LangString Welcome ${LANG_SIMPCHINESE} "将为当前用户安装 Last Stone，并添加到开始菜单。无需管理员权限。"
LangString DataIsKept ${LANG_ENGLISH} "Last Stone will be removed. Your saved games and settings are kept."
LangString DataIsKept ${LANG_SIMPCHINESE} "将卸载 Last Stone。已保存的对局和设置会保留。"
LangString StillOpen ${LANG_ENGLISH} "Close Last Stone, then choose Retry."
LangString StillOpen ${LANG_SIMPCHINESE} "请先关闭 Last Stone，然后重试。"
LangString TooOld ${LANG_ENGLISH} "Last Stone needs Windows 10 version 1809 or later. This Windows is older, so nothing was installed."
LangString TooOld ${LANG_SIMPCHINESE} "Last Stone 需要 Windows 10 1809 或更高版本。当前的 Windows 版本过旧，因此没有安装。"
LangString WrongKind ${LANG_ENGLISH} "Last Stone needs 64-bit Windows (on an Arm computer, Windows 11). Nothing was installed."
LangString WrongKind ${LANG_SIMPCHINESE} "Last Stone 需要 64 位 Windows（Arm 电脑需要 Windows 11），因此没有安装。"

; Removes the program's own files by name, and never whatever else is in its folder.
!macro RemoveProgram
  ${Do}
    ; A running program cannot be deleted.
    Delete "$INSTDIR\laststone.exe"
    ${IfNot} ${FileExists} "$INSTDIR\laststone.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  ${If} ${FileExists} "$INSTDIR\laststone-cli.exe"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\laststone-cli.exe"
  ${EndIf}
!macroend

; Refuses where Qt 6 cannot start.
Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ; On Arm, only Windows 11 runs x64 programs.
  ${If} ${IsNativeARM64}
  ${AndIf} ${AtLeastBuild} ${WINDOWS_11}
    Return
  ${EndIf}
  ${IfNot} ${IsNativeAMD64}
    MessageBox MB_OK|MB_ICONSTOP "$(WrongKind)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ; Libraries left from an older version could be loaded by this one.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\laststone.exe"

  WriteRegStr HKCU "Software\Classes\.laststone" "" "${GAME_TYPE}"
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}" "" "Last Stone game"
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\DefaultIcon" "" '"$INSTDIR\laststone.exe",0'
  WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\laststone.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Last Stone"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\laststone.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "Software\Classes\.laststone"
  DeleteRegKey HKCU "Software\Classes\${GAME_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
