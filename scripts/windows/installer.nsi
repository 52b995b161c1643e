; Installs for one user, upgrades in place, and never touches the data folder.

!include common.nsh
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Chatcade"
!define QUIT_EVENT "Local\ChatcadeQuit" ; As in bot/cli/tray.py.
!define CURRENT "$INSTDIR\${FILES}"
!define NEW "${CURRENT}.new"
!define OLD "${CURRENT}.old"
!define TRIES 120 ; A quarter of a second apart.

OutFile "${BUILD}/installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Chatcade"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "Chatcade ${VERSION}"
AllowSkipFiles off
AutoCloseWindow true
ShowInstDetails nevershow
ShowUninstDetails nevershow
!insertmacro Describe "Chatcade Setup"

Var Welcome

!define MUI_ICON "${BUILD}/chatcade.ico"
!define MUI_UNICON "${BUILD}/chatcade.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Chatcade ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$Welcome"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This stops Chatcade and removes the program. Your points and \
  settings stay in $LOCALAPPDATA\chatcade, and are there again if you install it later."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Fail text
  MessageBox MB_ICONSTOP "${text}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; A program's file can't be opened for writing while it runs.
!macro NoteIfRunning file
  ${If} ${FileExists} "${file}"
    FileOpen $1 "${file}" a
    ${If} $1 == ""
      StrCpy $0 running
    ${Else}
      FileClose $1
    ${EndIf}
  ${EndIf}
!macroend

; Asks Chatcade to quit as its own menu does, and waits. Nothing is ever killed. If it goes on
; running and the user gives up, $0 is "running".
!macro StopChatcade
  DetailPrint "Waiting for Chatcade to stop..."
  ${Do}
    ${For} $2 1 ${TRIES}
      StrCpy $0 ""
      !insertmacro NoteIfRunning "$INSTDIR\Chatcade.exe"
      !insertmacro NoteIfRunning "${CURRENT}\pythonw.exe"
      !insertmacro NoteIfRunning "${CURRENT}\python.exe"
      ${IfThen} $0 == "" ${|} ${ExitFor} ${|}
      ; Each time, as a copy that is just starting doesn't listen yet.
      System::Call 'kernel32::OpenEventW(i 2, i 0, w "${QUIT_EVENT}") p .r1'
      ${If} $1 P<> 0
        System::Call 'kernel32::SetEvent(p r1)'
        System::Call 'kernel32::CloseHandle(p r1)'
      ${EndIf}
      Sleep 250
    ${Next}
    ${IfThen} $0 == "" ${|} ${ExitDo} ${|}
  ${LoopWhile} ${Cmd} `MessageBox MB_ICONEXCLAMATION|MB_RETRYCANCEL "Chatcade is still running. \
    Close its message or its terminal window, then press Retry." /SD IDCANCEL IDRETRY`
!macroend

; An antivirus program holds new files for a moment. Sets the error flag if it never works.
!macro RenamePatiently from to
  ${For} $2 1 ${TRIES}
    ClearErrors
    Rename "${from}" "${to}"
    ${IfNot} ${Errors}
      ${ExitFor}
    ${EndIf}
    Sleep 250
    SetErrors
  ${Next}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Fail "Chatcade needs Windows 10 or later."
  ${EndIf}
  System::Call 'kernel32::CreateMutexW(p 0, i 0, w "Local\ChatcadeSetup") p .r1 ?e'
  Pop $0
  ${If} $0 = 183 ; ERROR_ALREADY_EXISTS
    !insertmacro Fail "Chatcade's installer is already open."
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\Chatcade.exe"
    StrCpy $Welcome "This replaces the Chatcade that you have. Your points and settings are \
      kept.$\r$\n$\r$\nIf Chatcade is running, it pays any event that is on, stops, and starts \
      again when the new version is in place."
  ${Else}
    StrCpy $Welcome "Games for your stream's chat.$\r$\n$\r$\nPress Install. Chatcade then opens \
      in your browser, and asks for your channel.$\r$\n$\r$\nWhile it runs, its yellow icon is \
      by the clock. Click the icon to open Chatcade, or right-click it to quit. Next time, \
      start Chatcade from the Start menu."
  ${EndIf}
FunctionEnd

Section
  ; Unpacked beside the old version, which stays whole, and on air, until that has worked.
  DetailPrint "Unpacking..."
  SetDetailsPrint none
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  SetOutPath "${NEW}"
  ${IfNot} ${FileExists} "${NEW}\*.*"
    !insertmacro Fail "Chatcade can't be installed in $INSTDIR, because that folder can't be \
      written to."
  ${EndIf}
  File /r "${BUILD}/bundle/*"
  ; Also where the program starts. A browser that it opens would hold on to a folder of ours.
  SetOutPath "$PROFILE"
  SetDetailsPrint textonly
  ${IfNot} ${Silent}
    ; Python compiles each file at its first use. Better here than with nothing on the screen.
    DetailPrint "Getting ready for the first start..."
    SetDetailsPrint none
    ExecWait '"${NEW}\pythonw.exe" -I -c "import bot.cli.program, bot.cli.tray"'
    SetDetailsPrint textonly
  ${EndIf}

  !insertmacro StopChatcade
  ${If} $0 != ""
    RMDir /r "${NEW}"
    SetErrorLevel 2
    Quit
  ${EndIf}

  DetailPrint "Finishing..."
  SetDetailsPrint none
  ClearErrors
  ${If} ${FileExists} "${CURRENT}\*.*"
    !insertmacro RenamePatiently "${CURRENT}" "${OLD}"
  ${EndIf}
  ${IfNot} ${Errors}
    !insertmacro RenamePatiently "${NEW}" "${CURRENT}"
  ${Else}
    SetErrors
  ${EndIf}
  ${If} ${Errors}
    Rename "${OLD}" "${CURRENT}"
    RMDir /r "${NEW}"
    !insertmacro Fail "Another program is using the files in $INSTDIR, so nothing was changed. \
      Close it or restart the computer, then run the installer again."
  ${EndIf}
  File "/oname=$INSTDIR\Chatcade.exe" "${BUILD}/Chatcade.exe"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  RMDir /r "${OLD}"

  ; An upgrade leaves the shortcut as it is, with any flags that were added to it.
  ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
  ${If} $0 != $INSTDIR
  ${OrIfNot} ${FileExists} "$SMPROGRAMS\Chatcade.lnk"
    CreateShortcut "$SMPROGRAMS\Chatcade.lnk" "$INSTDIR\Chatcade.exe" "" "" "" SW_SHOWNORMAL "" \
      "Games for your stream's chat"
  ${EndIf}

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "Chatcade"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\Chatcade.exe"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

  ${IfNot} ${Silent}
    ExecShell "" "$SMPROGRAMS\Chatcade.lnk"
  ${EndIf}
SectionEnd

Function .onInstFailed
  SetOutPath "$PROFILE"
  RMDir /r "${NEW}"
FunctionEnd

Section Uninstall
  !insertmacro StopChatcade
  ${If} $0 != ""
    SetErrorLevel 2
    Quit
  ${EndIf}
  DetailPrint "Removing..."
  SetDetailsPrint none
  RMDir /r "${CURRENT}"
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  Delete "$INSTDIR\Chatcade.exe"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR" ; Only if nothing else is in it.
  ; They may belong to a later installation in another folder.
  ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Chatcade.lnk"
    DeleteRegKey HKCU "${APPS_KEY}"
  ${EndIf}
  SetDetailsPrint textonly
  DetailPrint "Chatcade is removed. Your points and settings are still in $LOCALAPPDATA\chatcade."
SectionEnd
