; What the installer and Chatcade.exe share. package.py defines BUILD, VERSION and NUMBERS.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name "Chatcade"

; The only folder that is ever deleted with all that is in it, so its name is nobody else's.
!define FILES "chatcade-files"

!macro Describe description
  VIProductVersion "${NUMBERS}"
  VIAddVersionKey ProductName "Chatcade"
  VIAddVersionKey ProductVersion "${VERSION}"
  VIAddVersionKey FileVersion "${VERSION}"
  VIAddVersionKey FileDescription "${description}"
  VIAddVersionKey LegalCopyright "MIT licence"
!macroend
