<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/lucie/Lucie">
    <file>lucie.css</file>
  </gresource>
</gresources>
