; Installs for one user, or for everyone (/AllUsers). windows.py defines what is not defined here.
; NSIS's MultiUser.nsh is not used: it would ask every administrator for permission, even for one user's copy.

Target ${TARGET}
Name "Last Stone"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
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
!define ERROR_ELEVATION_REQUIRED 740

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include nsDialogs.nsh
!include WinVer.nsh
!include x64.nsh

Var ForEveryone      ; 1 or 0
Var AskedForEveryone ; 1 if the command line has /AllUsers
Var EveryoneButton

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\laststone.exe"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfAskedForEveryone
!insertmacro MUI_PAGE_WELCOME
Page custom ShowChoice TakeChoice
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW HideRunFromAdministrator
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Welcome ${LANG_ENGLISH} "This installs Last Stone on this computer, and adds it to the Start menu."
LangString Welcome ${LANG_SIMPCHINESE} "将在这台电脑上安装 Last Stone，并添加到开始菜单。"
LangString WhoFor ${LANG_ENGLISH} "Who is Last Stone for?"
LangString WhoFor ${LANG_SIMPCHINESE} "为谁安装 Last Stone？"
LangString OwnData ${LANG_ENGLISH} "Either way, each user has their own games and settings."
LangString OwnData ${LANG_SIMPCHINESE} "无论选哪一项，每个用户都有自己的对局和设置。"
LangString OnlyMe ${LANG_ENGLISH} "Only for &me. No administrator is needed."
LangString OnlyMe ${LANG_SIMPCHINESE} "仅为我安装，无需管理员权限(&M)"
LangString Everyone ${LANG_ENGLISH} "For &everyone who uses this computer, as in a school. An administrator is needed."
LangString Everyone ${LANG_SIMPCHINESE} "为这台电脑的所有用户安装（例如在学校），需要管理员权限(&E)"
LangString NoPermission ${LANG_ENGLISH} "Only an administrator can install or remove Last Stone for everyone. Nothing was changed."
LangString NoPermission ${LANG_SIMPCHINESE} "只有管理员才能为所有用户安装或卸载 Last Stone。没有做任何更改。"
LangString DataIsKept ${LANG_ENGLISH} "Last Stone will be removed. Your saved games and settings are kept."
LangString DataIsKept ${LANG_SIMPCHINESE} "将卸载 Last Stone。已保存的对局和设置会保留。"
LangString StillOpen ${LANG_ENGLISH} "Close Last Stone, then choose Retry."
LangString StillOpen ${LANG_SIMPCHINESE} "请先关闭 Last Stone，然后重试。"
LangString TooOld ${LANG_ENGLISH} "Last Stone needs Windows 10 version 1809 or later. This Windows is older, so nothing was installed."
LangString TooOld ${LANG_SIMPCHINESE} "Last Stone 需要 Windows 10 1809 或更高版本。当前的 Windows 版本过旧，因此没有安装。"
LangString WrongKind ${LANG_ENGLISH} "Last Stone needs 64-bit Windows (on an Arm computer, Windows 11). Nothing was installed."
LangString WrongKind ${LANG_SIMPCHINESE} "Last Stone 需要 64 位 Windows（Arm 电脑需要 Windows 11），因此没有安装。"

; Removes the program's own files by name, and never whatever else is in its folder.
!macro RemoveProgram FOLDER
  ${Do}
    ; A running program cannot be deleted.
    Delete "${FOLDER}\laststone.exe"
    ${IfNot} ${FileExists} "${FOLDER}\laststone.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  ${If} ${FileExists} "${FOLDER}\laststone-cli.exe"
    RMDir /r "${FOLDER}\_internal"
    Delete "${FOLDER}\laststone-cli.exe"
  ${EndIf}
!macroend

; SHCTX and the Start menu are one user's or everyone's, as SetShellVarContext last said.
!macro RemoveInstallation FOLDER
  !insertmacro RemoveProgram "${FOLDER}"
  Delete "${FOLDER}\uninstall.exe"
  RMDir "${FOLDER}"
  Delete "${SHORTCUT}"
  DeleteRegKey SHCTX "Software\Classes\.laststone"
  DeleteRegKey SHCTX "Software\Classes\${GAME_TYPE}"
  DeleteRegKey SHCTX "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
!macroend

; A condition for LogicLib: ${If} ${IsAdministrator}
!macro _IsAdministrator _a _b _t _f
  !insertmacro _LOGICLIB_TEMP
  UserInfo::GetAccountType
  Pop $_LOGICLIB_TEMP
  StrCmp $_LOGICLIB_TEMP "Admin" `${_t}` `${_f}`
!macroend
!define IsAdministrator `"" IsAdministrator ""`

!macro QuitWithoutPermission
  MessageBox MB_OK|MB_ICONSTOP "$(NoPermission)" /SD IDOK
  SetErrorLevel ${ERROR_ELEVATION_REQUIRED}
  Quit
!macroend

; Refuses where Qt 6 cannot start.
Function RefuseOldWindows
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

Function .onInit
  Call RefuseOldWindows
  ; A 32-bit installer would otherwise write to the registry of 32-bit programs.
  SetRegView 64
  StrCpy $ForEveryone 0
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $1
  ${If} ${Errors}
    Return
  ${EndIf}
  StrCpy $AskedForEveryone 1
  StrCpy $ForEveryone 1
  ${IfNot} ${IsAdministrator}
    !insertmacro QuitWithoutPermission
  ${EndIf}
FunctionEnd

Function SkipIfAskedForEveryone
  ${If} $AskedForEveryone = 1
    Abort
  ${EndIf}
FunctionEnd

Function ShowChoice
  ${If} $AskedForEveryone = 1
    Abort
  ${EndIf}
  !insertmacro MUI_HEADER_TEXT "$(WhoFor)" "$(OwnData)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateFirstRadioButton} 0 10u 100% 24u "$(OnlyMe)"
  Pop $1
  ${NSD_CreateAdditionalRadioButton} 0 40u 100% 24u "$(Everyone)"
  Pop $EveryoneButton
  ; An update goes where the program already is.
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 != ""
    ${NSD_Check} $EveryoneButton
  ${Else}
    ${NSD_Check} $1
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function TakeChoice
  ${NSD_GetState} $EveryoneButton $ForEveryone
  ${If} $ForEveryone = 0
  ${OrIf} ${IsAdministrator}
    Return
  ${EndIf}
  ; Windows asks for permission, and a second installer does the work.
  HideWindow
  ClearErrors
  ExecShellWait "runas" "$EXEPATH" "/AllUsers"
  ${If} ${Errors}
    BringToFront
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(NoPermission)"
    Abort
  ${EndIf}
  ; The administrator may be another user, who cannot see this one's copy.
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" DisplayVersion
  ${If} $0 == "${VERSION}"
    BringToFront
    Call RemoveOwnCopy
  ${EndIf}
  Quit
FunctionEnd

; A user's own copy would go on opening saved games, in the place of everyone's newer one.
Function RemoveOwnCopy
  ReadRegStr $R0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $R0 != ""
    !insertmacro RemoveInstallation "$R0"
  ${EndIf}
FunctionEnd

; Started from here, the program would have the administrator's rights and data.
Function HideRunFromAdministrator
  ${If} $ForEveryone = 1
    ${NSD_Uncheck} $mui.FinishPage.Run
    ShowWindow $mui.FinishPage.Run ${SW_HIDE}
  ${EndIf}
FunctionEnd

Section
  ${If} $ForEveryone = 1
    Call RemoveOwnCopy
    SetShellVarContext all
    StrCpy $0 "$PROGRAMFILES64"
  ${Else}
    StrCpy $0 "$LOCALAPPDATA\Programs"
  ${EndIf}
  ; Unless /D= has named a folder.
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR "$0\Last Stone"
  ${EndIf}

  ; Libraries left from an older version could be loaded by this one.
  !insertmacro RemoveProgram "$INSTDIR"
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\laststone.exe"

  WriteRegStr SHCTX "Software\Classes\.laststone" "" "${GAME_TYPE}"
  WriteRegStr SHCTX "Software\Classes\${GAME_TYPE}" "" "Last Stone game"
  WriteRegStr SHCTX "Software\Classes\${GAME_TYPE}\DefaultIcon" "" '"$INSTDIR\laststone.exe",0'
  WriteRegStr SHCTX "Software\Classes\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\laststone.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "Last Stone"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\laststone.exe"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD SHCTX "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 != $INSTDIR
    Return
  ${EndIf}
  SetShellVarContext all
  ${If} ${IsAdministrator}
    Return
  ${EndIf}
  ; Where Windows starts it again with no more rights, /AllUsers keeps it from asking for ever.
  ${GetParameters} $0
  ${IfNot} ${Silent}
  ${AndIf} $0 == ""
    ClearErrors
    ExecShell "runas" "$INSTDIR\uninstall.exe" "/AllUsers"
    ${IfNot} ${Errors}
      Quit
    ${EndIf}
  ${EndIf}
  !insertmacro QuitWithoutPermission
FunctionEnd

Section Uninstall
  !insertmacro RemoveInstallation "$INSTDIR"
SectionEnd
