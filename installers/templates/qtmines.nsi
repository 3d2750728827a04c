; A 64-bit installer needs no 32-bit wine. NSIS for Windows comes without that stub.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\qtmines"
!define GAME "$INSTDIR\qtmines.exe"

Name "qtmines"
OutFile "@INSTALLER@"
; The player's games are in $LOCALAPPDATA\qtmines, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\qtmines"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "qtmines @VERSION@"

!define MUI_ICON "icons\qtmines.ico"
!define MUI_UNICON "icons\qtmines.ico"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Ukrainian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

VIProductVersion "@VERSION@.0"
VIAddVersionKey /LANG=0 ProductName "qtmines"
VIAddVersionKey /LANG=0 ProductVersion "@VERSION@"
VIAddVersionKey /LANG=0 FileDescription "qtmines installer"
VIAddVersionKey /LANG=0 FileVersion "@VERSION@"
VIAddVersionKey /LANG=0 LegalCopyright ""

!macro ForEachFileType ACTION
  @FILE_TYPES@
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; Another program's type gains an entry under "Open with", and keeps its default.
!macro Register SUFFIX DESCRIPTION IS_OURS
  WriteRegStr HKCU "${CLASSES}\qtmines.${SUFFIX}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\qtmines.${SUFFIX}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\qtmines.${SUFFIX}\shell\open\command" "" '"${GAME}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "qtmines.${SUFFIX}" ""
  !if ${IS_OURS} = 1
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "qtmines.${SUFFIX}"
  !endif
!macroend

!macro Unregister SUFFIX DESCRIPTION IS_OURS
  DeleteRegKey HKCU "${CLASSES}\qtmines.${SUFFIX}"
  DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "qtmines.${SUFFIX}"
  !if ${IS_OURS} = 1
    DeleteRegKey HKCU "${CLASSES}\.${SUFFIX}"
  !endif
!macroend

; Windows does not let a running program be written to.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "qtmines is running. Close it, then try again." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer put there: the folder may hold other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\qtmines-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\qtmines\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "$INSTDIR\qtmines-cli.exe"
!macroend

Section
  ; A library left over from an older version could be loaded by this one.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "frozen\qtmines\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\qtmines.lnk" "${GAME}"
  !insertmacro ForEachFileType Register

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "qtmines"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${GAME}"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  !insertmacro ForEachFileType Unregister
  DeleteRegKey HKCU "${ENTRY}"
  Delete "$SMPROGRAMS\qtmines.lnk"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
