//go:build js

package share

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"melonlab/app/host/frame"
	"melonlab/app/i18n"
	"melonlab/app/ui"
	"melonlab/nn/experiment"
)

// heights are those that an embed is offered at, in pixels.
var heights = []string{"480", "560", "640", "720", "800", "960"}

// lockGroups are the headings of the locks, the likeliest first.
var lockGroups = []string{"page", "settings", "steps", "generated"}

// A builder sets up an embed, on a copy of the experiment, beside a preview.
type builder struct {
	app.Compo
	Address string
	Choices *choices
	// Shared gives the experiment and its fragment.
	Shared func() (experiment.Experiment, string)

	draft     experiment.Experiment
	pack      string // the end of the fragment, which no view key changes
	previewed string
	refusal   error // of the note
}

func (b *builder) OnInit() {
	e, fragment := b.Shared()
	b.draft, b.pack = b.Choices.applyTo(e), strings.TrimPrefix(fragment, e.Query())
}

func (b *builder) OnMount(app.Context) {
	b.JSValue().Call("querySelector", "#embed-note").Set("value", b.draft.Get("note"))
	b.preview()
}

func (b *builder) fragment(embed string) string {
	return b.draft.MustWith("embed", embed).Query() + b.pack
}

func (b *builder) set(name, value string) error {
	next, err := b.draft.With(name, value)
	if err == nil {
		b.draft, b.Choices.keys[name] = next, value
		b.preview()
	}
	return err
}

// tick sets a key from checkboxes, whose values are all good.
func (b *builder) tick(name, value string) { _ = b.set(name, value) }

// preview replaces the frame's address. Setting its src would add to the history.
func (b *builder) preview() {
	if fragment := b.fragment("1"); fragment != b.previewed {
		b.previewed = fragment
		b.JSValue().Call("querySelector", "iframe").Get("contentWindow").Get("location").Call("replace", frame.Address()+"#"+fragment)
	}
}

func (b *builder) code() string {
	height, _ := strconv.Atoi(b.Choices.height)
	return iframe(b.Address+"#"+b.fragment("1"), cmp.Or(b.draft.Get("title"), "Melonlab: "+i18n.T("page.tagline")), height)
}

func (b *builder) Render() app.UI {
	return app.Div().Class("builder").Body(
		app.Div().Class("builder-options").Body(
			b.field("title", i18n.T("embed.title"), nil),
			b.note(),
			app.Div().Class("builder-pair").Body(
				b.field("lang", i18n.T("embed.language"), []ui.Option{
					{Label: i18n.T("embed.readers-language")}, {Value: "en", Label: "English"}, {Value: "zh", Label: "中文"},
				}),
				b.heightMenu(),
			),
			checkbox("embed-autorun", i18n.T("embed.autorun"), b.draft.On("autorun"), false, func(on bool) {
				b.tick("autorun", valueIf(on, "1", "0"))
			}),
			b.panels(),
			b.locks(),
		),
		app.Div().Class("builder-result").Body(
			app.Div().Class("builder-code").Body(
				readOnly("embed-code", i18n.T("embed.code"), b.code()),
				app.Div().Class("actions").Body(
					&ui.CopyButton{ID: "copy-embed", Class: "primary", Label: i18n.T("embed.copy"), Text: b.code},
					&ui.CopyButton{ID: "copy-exercise", Label: i18n.T("embed.copy-link"), Text: func() string { return b.Address + "#" + b.fragment("0") }},
				),
			),
			ui.Scroller(i18n.T("embed.preview")).Class("builder-preview").Body(
				app.Elem("iframe").Attr("id", "embed-preview").Attr("title", i18n.T("embed.preview")).Attr("height", b.Choices.height),
			),
		),
	)
}

func (b *builder) field(name, label string, options []ui.Option) app.UI {
	return &ui.Field{ID: "embed-" + name, Label: label, Value: b.draft.Get(name), Options: options,
		Commit: func(value string) error { return b.set(name, value) }}
}

func (b *builder) heightMenu() app.UI {
	menu := &ui.Field{ID: "embed-height", Label: i18n.T("embed.height"), Value: b.Choices.height, Commit: func(height string) error {
		b.Choices.height = height
		return nil
	}}
	for _, height := range heights {
		menu.Options = append(menu.Options, ui.Option{Value: height, Label: height + " px"})
	}
	return menu
}

func (b *builder) note() app.UI {
	return app.Div().Class("field").Body(
		app.Elem("label").Attr("for", "embed-note").Text(i18n.T("embed.question")),
		app.Elem("textarea").Attr("id", "embed-note").Attr("rows", 3).OnChange(func(ctx app.Context, _ app.Event) {
			b.refusal = b.set("note", ctx.JSSrc().Get("value").String())
		}),
		ui.Failure("embed-problem", b.refusal),
	)
}

func (b *builder) panels() app.UI {
	var boxes []app.UI
	for _, panel := range experiment.Panels {
		show := toggled(experiment.Panels, b.draft.Shows, panel)
		// An empty list shows every panel, so the last one stays.
		boxes = append(boxes, checkbox("show-"+panel, i18n.T("panel."+panel), b.draft.Shows(panel), show == "", func(bool) {
			b.tick("show", valueIf(show == strings.Join(experiment.Panels, ","), "", show))
		}))
	}
	return group(i18n.T("embed.panels"), boxes)
}

func (b *builder) locks() app.UI {
	all := experiment.FindKey("lock").Choices
	every := !slices.ContainsFunc(all, func(name string) bool { return !b.draft.Locks(name) })
	boxes := map[string][]app.UI{lockGroups[0]: {checkbox("lock-all", i18n.T("embed.lock-all"), every, false, func(on bool) {
		b.tick("lock", valueIf(on, strings.Join(all, ","), ""))
	})}}
	for _, name := range all {
		boxes[lockGroup(name)] = append(boxes[lockGroup(name)], checkbox("lock-"+name, i18n.T(lockLabel(name)), b.draft.Locks(name), false, func(bool) {
			b.tick("lock", toggled(all, b.draft.Locks, name))
		}))
	}
	var groups []app.UI
	for _, name := range lockGroups {
		groups = append(groups, group(i18n.T("embed.locks-"+name), boxes[name]))
	}
	return app.Div().Class("builder-locks").Body(groups...)
}

func valueIf(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

func group(title string, boxes []app.UI) app.UI {
	return app.Elem("fieldset").Body(app.Elem("legend").Text(title), app.Div().Class("builder-pair").Body(boxes...))
}
