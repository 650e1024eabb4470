<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Scenes share their extension with all other JSON, so their first key tells them apart.
       Plain JSON is named here too, or under another prefix than the system's it would lose. -->
  <mime-type type="application/json">
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-lampblack+json">
    <comment>Lampblack scene or replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="lampblack"/>
    <magic priority="80">
      <match type="string" offset="1:16" value="&quot;lampblack&quot;"/>
      <match type="string" offset="1:16" value="&quot;lampblack_replay&quot;"/>
    </magic>
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-numptyphysics-level">
    <comment>Numpty Physics level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.nph"/>
    <glob pattern="*.npsvg"/>
  </mime-type>
</mime-info>
