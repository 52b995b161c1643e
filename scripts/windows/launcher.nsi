; Chatcade.exe. It runs Python with no console, and speaks up if Python ends with no word of its own.

!include common.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define TOLD 20 ; As in bot/cli/windowless.py.

OutFile "${BUILD}/Chatcade.exe"
Icon "${BUILD}/chatcade.ico"
Caption "Chatcade"
SilentInstall silent
!insertmacro Describe "Chatcade"

Section
  ${GetParameters} $1
  again:
  ClearErrors
  ExecWait '"$EXEDIR\${FILES}\pythonw.exe" -I -m bot.cli.windowless $1' $0
  ${If} ${Errors}
    StrCpy $0 1
    MessageBox MB_ICONSTOP|MB_SETFOREGROUND "Chatcade can't start, because some of its files are \
      missing or blocked, perhaps by an antivirus program.$\n$\nRun the installer again. Your \
      points and settings are kept."
  ${ElseIf} $0 <> 0
  ${AndIf} $0 <> ${TOLD}
    MessageBox MB_ICONSTOP|MB_SETFOREGROUND|MB_YESNO "Chatcade stopped unexpectedly (code $0). \
      Your points and games are saved. If this keeps happening, run the installer \
      again.$\n$\nStart Chatcade again now?" IDYES again
  ${EndIf}
  SetErrorLevel $0
SectionEnd
