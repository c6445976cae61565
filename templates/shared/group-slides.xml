{% from "shared/parts.xml" import group_slides %}
{{ group_slides() }}
