<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>$title</name>
  <summary>$summary</summary>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Find the hidden code from the feedback on each guess. There are levels, games for children,
      two-player matches, and a coach that gives hints and reviews your play.
    </p>
  </description>
  <launchable type="desktop-id">$name.desktop</launchable>
  <provides>
    <binary>$name</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
