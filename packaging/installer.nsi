; The Windows installer. windows.py defines TITLE, VERSION, SOURCE, FILES, ICON, OUTPUT and HOSTS.
; Switches: /S (silent), /CurrentUser or /AllUsers, /Firewall, and last of all /D=folder.
; Records are in each user's data folder, which nothing here touches.

Unicode true
ManifestDPIAware true
Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The CAT Desktop project"

; Both editions share these names, so that installing one replaces the other.
!define APP "CAT Desktop"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\cat-desktop"
!define NETSH '"$SYSDIR\netsh.exe" advfirewall firewall'

!define MULTIUSER_EXECUTIONLEVEL Highest
!define MULTIUSER_MUI
!define MULTIUSER_INSTALLMODE_COMMANDLINE
!define MULTIUSER_INSTALLMODE_FUNCTION RestoreRequestedDirectory
!define MULTIUSER_USE_PROGRAMFILES64
!define MULTIUSER_INSTALLMODE_INSTDIR "${APP}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_KEY "${ENTRY}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_VALUENAME InstallLocation
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_KEY "${ENTRY}"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_VALUENAME InstallLocation
!include MultiUser.nsh
!include MUI2.nsh
!include FileFunc.nsh
!include Sections.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MULTIUSER_PAGE_INSTALLMODE
!define MUI_PAGE_CUSTOMFUNCTION_PRE OfferFirewall
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${TITLE} will be removed. Classes, results and backups are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var RequestedDirectory

; MultiUser's own refusal has no silent default, so a silent run would wait on its message box.
!macro RequireRightsForAllUsers prefix
  UserInfo::GetAccountType
  Pop $0
  ${GetParameters} $1
  ${${prefix}StrStr} $1 $1 /AllUsers
  ${If} $1 != ""
  ${AndIf} $0 != Admin
  ${AndIf} $0 != Power
    MessageBox MB_ICONSTOP "/AllUsers needs an administrator. Nothing was changed." /SD IDOK
    SetErrorLevel 5
    Quit
  ${EndIf}
!macroend

; Windows will not open a running program for writing. Half an upgrade would leave it broken.
!macro RefuseIfRunning launcher
  ${If} ${FileExists} "${launcher}"
    ClearErrors
    FileOpen $0 "${launcher}" a
    ${If} ${Errors}
      MessageBox MB_ICONSTOP "Close ${APP}, then try again. Nothing was changed." /SD IDOK
      SetErrorLevel 2
      Abort
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

!macro RequireClosedProgram directory
  !insertmacro RefuseIfRunning "${directory}\${APP}.exe"
  !insertmacro RefuseIfRunning "${directory}\cat-desktop.exe"
!macroend

!macro RemoveProgram directory
  !insertmacro RequireClosedProgram "${directory}"
  RMDir /r "${directory}\${FILES}"
  Delete "${directory}\${APP}.exe"
  Delete "${directory}\cat-desktop.exe"
  Delete "${directory}\THIRD-PARTY-NOTICES.txt"
  Delete "${directory}\uninstall.exe"
!macroend

Section "${TITLE}" Program
  SectionIn RO
  !insertmacro RequireClosedProgram $INSTDIR
  ; A copy in another directory would lose its uninstall entry, and might hold the banks' keys.
  ReadRegStr $1 SHCTX "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} $1 != $INSTDIR
    !insertmacro RemoveProgram $1
    RMDir $1
  ${EndIf}
  !insertmacro RemoveProgram $INSTDIR
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${APP}.lnk" "$INSTDIR\${APP}.exe"
  StrCpy $1 '"$INSTDIR\uninstall.exe" /$MultiUser.InstallMode'
  WriteRegStr SHCTX "${ENTRY}" DisplayName "${TITLE}"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\${APP}.exe"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString $1
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString "$1 /S"
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
SectionEnd

Section "Desktop shortcut"
  CreateShortcut "$DESKTOP\${APP}.lnk" "$INSTDIR\${APP}.exe"
SectionEnd

!ifdef HOSTS
Section /o "Firewall rule, to host a room" Firewall
  nsExec::ExecToLog '${NETSH} delete rule name="${APP}"'
  Pop $0
  nsExec::ExecToLog '${NETSH} add rule name="${APP}" dir=in action=allow program="$INSTDIR\${APP}.exe" profile=domain,private'
  Pop $0
  ${If} $0 == 0
    WriteRegDWORD SHCTX "${ENTRY}" FirewallRule 1
  ${Else}
    MessageBox MB_ICONEXCLAMATION "${APP} is installed, but the firewall rule was not added. That needs an administrator." /SD IDOK
    SetErrorLevel 3
  ${EndIf}
SectionEnd
!endif

Function OfferFirewall
!ifdef HOSTS
  ${If} $MultiUser.Privileges != Admin
    !insertmacro UnselectSection ${Firewall}
    SectionSetText ${Firewall} ""
  ${EndIf}
!endif
FunctionEnd

; MultiUser resets $INSTDIR whenever it sets the mode, at start-up and on leaving its page.
Function RestoreRequestedDirectory
  ${If} $RequestedDirectory != ""
    StrCpy $INSTDIR $RequestedDirectory
  ${EndIf}
FunctionEnd

Function .onInit
  SetRegView 64
  !insertmacro RequireRightsForAllUsers ""
  ; There is no InstallDir, so this is empty unless /D= was given.
  StrCpy $RequestedDirectory $INSTDIR
  !insertmacro MULTIUSER_INIT
!ifdef HOSTS
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /Firewall $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${Firewall}
  ${EndIf}
!endif
FunctionEnd

Function un.onInit
  SetRegView 64
  !insertmacro RequireRightsForAllUsers Un
  Push $INSTDIR
  !insertmacro MULTIUSER_UNINIT
  Pop $INSTDIR
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram $INSTDIR
  ReadRegDWORD $0 SHCTX "${ENTRY}" FirewallRule
  ${If} $0 == 1
    nsExec::ExecToLog '${NETSH} delete rule name="${APP}"'
    Pop $0
  ${EndIf}
  Delete "$SMPROGRAMS\${APP}.lnk"
  Delete "$DESKTOP\${APP}.lnk"
  RMDir "$INSTDIR"
  DeleteRegKey SHCTX "${ENTRY}"
SectionEnd
