//go:build js

package export

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/i18n"
	"melonlab/app/state"
)

// momentLine says which moment of the run the exports are of.
type momentLine struct {
	app.Compo
	Lab *state.Lab
}

func (m *momentLine) OnMount(app.Context) { m.Lab.FollowRun(m) }

func (m *momentLine) Render() app.UI {
	status := m.Lab.Run.Status()
	text := i18n.T("export.moment", status.Updates)
	if status.At.Past {
		text = i18n.T("export.moment-past", status.At.Updates, status.Trained)
	}
	return app.P().Attr("id", "export-moment").Text(text)
}

// nameAt names a file, without its ending. One of a past moment says which.
func nameAt(l *state.Lab, name string) string {
	if at := l.Run.Status().At; at.Past {
		name += "-update-" + strconv.Itoa(at.Updates)
	}
	return "melonlab-" + name
}
