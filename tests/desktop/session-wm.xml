<!-- With no bindings of its own, the window manager neither takes a key nor delays a click. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
  <placement>
    <center>yes</center>
  </placement>
</openbox_config>
