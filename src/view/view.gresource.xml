<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/twofold">
    <file>tf-assist-bar.ui</file>
    <file>tf-figure.ui</file>
    <file>tf-notice.ui</file>
    <file>tf-pacer.ui</file>
    <file>tf-report.ui</file>
    <file>tf-scoreboard.ui</file>
    <file>tf-toast.ui</file>
    <file>tf-transport.ui</file>
    <file>tf-verdict-view.ui</file>
  </gresource>
  <gresource prefix="/twofold/icons/scalable/actions">
    <file alias="tf-hint-symbolic.svg">icons/tf-hint-symbolic.svg</file>
    <file alias="tf-push-down-symbolic.svg">icons/tf-push-down-symbolic.svg</file>
    <file alias="tf-push-left-symbolic.svg">icons/tf-push-left-symbolic.svg</file>
    <file alias="tf-push-right-symbolic.svg">icons/tf-push-right-symbolic.svg</file>
    <file alias="tf-push-up-symbolic.svg">icons/tf-push-up-symbolic.svg</file>
  </gresource>
</gresources>
