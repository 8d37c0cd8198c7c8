<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="igisoro" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Igisoro</title>
      <item identifier="game" identifierref="files" isvisible="true">
        <title>Igisoro</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="files" type="webcontent" adlcp:scormtype="sco" href="index.html">
{{- range .}}
      <file href="{{.}}"/>
{{- end}}
    </resource>
  </resources>
</manifest>
