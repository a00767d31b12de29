<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twenty48-record">
    <comment>Twenty48 game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.twenty48.Twenty48"/>
    <glob pattern="*.t48"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="Twenty48 record "/>
    </magic>
  </mime-type>
</mime-info>
