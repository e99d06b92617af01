<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/twofold">
    <file>board/board.css</file>
    <file>clock/clock.css</file>
    <file>clock/tf-best-time-list.ui</file>
    <file>clock/tf-clock-bar.ui</file>
    <file>clock/tf-pause-screen.ui</file>
    <file>compat/compat.css</file>
    <file>compat/tf-toast.ui</file>
    <file>daily/daily.css</file>
    <file>daily/tf-calendar.ui</file>
    <file>daily/tf-daily-page.ui</file>
    <file>editor/editor.css</file>
    <file>editor/tf-editor-page.ui</file>
    <file>editor/tf-follow-page.ui</file>
    <file>history/history.css</file>
    <file>history/tf-game-list.ui</file>
    <file>history/tf-history-page.ui</file>
    <file>learn/learn.css</file>
    <file>learn/tf-drill-page.ui</file>
    <file>learn/tf-learn-page.ui</file>
    <file>play/play.css</file>
    <file>play/tf-assist-bar.ui</file>
    <file>play/tf-game-chooser.ui</file>
    <file>play/tf-play-page.ui</file>
    <file>play/tf-result-card.ui</file>
    <file>review/review.css</file>
    <file>review/tf-conclusion-card.ui</file>
    <file>review/tf-replay-controls.ui</file>
    <file>review/tf-report.ui</file>
    <file>review/tf-review-page.ui</file>
    <file>statistics/statistics.css</file>
    <file>statistics/tf-statistics-page.ui</file>
    <file>widgets/tf-hint-line.ui</file>
    <file>widgets/tf-speed-control.ui</file>
    <file>widgets/tf-stat-card.ui</file>
    <file>widgets/tf-verdict-view.ui</file>
    <file>widgets/widgets.css</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file alias="tf-autoplay-symbolic.symbolic.png">icons/tf-autoplay-symbolic.symbolic.png</file>
    <file alias="tf-daily-symbolic.symbolic.png">icons/tf-daily-symbolic.symbolic.png</file>
    <file alias="tf-editor-symbolic.symbolic.png">icons/tf-editor-symbolic.symbolic.png</file>
    <file alias="tf-hint-symbolic.symbolic.png">icons/tf-hint-symbolic.symbolic.png</file>
    <file alias="tf-history-symbolic.symbolic.png">icons/tf-history-symbolic.symbolic.png</file>
    <file alias="tf-learn-symbolic.symbolic.png">icons/tf-learn-symbolic.symbolic.png</file>
    <file alias="tf-push-down-symbolic.symbolic.png">icons/tf-push-down-symbolic.symbolic.png</file>
    <file alias="tf-push-left-symbolic.symbolic.png">icons/tf-push-left-symbolic.symbolic.png</file>
    <file alias="tf-push-right-symbolic.symbolic.png">icons/tf-push-right-symbolic.symbolic.png</file>
    <file alias="tf-push-up-symbolic.symbolic.png">icons/tf-push-up-symbolic.symbolic.png</file>
    <file alias="tf-review-symbolic.symbolic.png">icons/tf-review-symbolic.symbolic.png</file>
    <file alias="tf-statistics-symbolic.symbolic.png">icons/tf-statistics-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="tf-autoplay-symbolic.svg">icons/tf-autoplay-symbolic.svg</file>
    <file alias="tf-daily-symbolic.svg">icons/tf-daily-symbolic.svg</file>
    <file alias="tf-editor-symbolic.svg">icons/tf-editor-symbolic.svg</file>
    <file alias="tf-hint-symbolic.svg">icons/tf-hint-symbolic.svg</file>
    <file alias="tf-history-symbolic.svg">icons/tf-history-symbolic.svg</file>
    <file alias="tf-learn-symbolic.svg">icons/tf-learn-symbolic.svg</file>
    <file alias="tf-push-down-symbolic.svg">icons/tf-push-down-symbolic.svg</file>
    <file alias="tf-push-left-symbolic.svg">icons/tf-push-left-symbolic.svg</file>
    <file alias="tf-push-right-symbolic.svg">icons/tf-push-right-symbolic.svg</file>
    <file alias="tf-push-up-symbolic.svg">icons/tf-push-up-symbolic.svg</file>
    <file alias="tf-review-symbolic.svg">icons/tf-review-symbolic.svg</file>
    <file alias="tf-statistics-symbolic.svg">icons/tf-statistics-symbolic.svg</file>
  </gresource>
</gresources>
