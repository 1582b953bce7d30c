# A window from which the path given as an argument can be dragged, as from a file manager.
package require tkdnd
wm title . Files
pack [label .file -text File] -fill both -expand 1
tkdnd::drag_source register .file DND_Files
bind .file <<DragInitCmd>> {list copy DND_Files $argv}
