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
	"melonlab/nn/experiment/key"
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
	b.JSValue().Call("querySelector", "#embed-note").Set("value", b.draft.View.Note)
	b.preview()
}

func (b *builder) fragment(embed bool) string {
	e := b.draft
	e.View.Embed = embed
	return e.Query() + b.pack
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
	if fragment := b.fragment(true); fragment != b.previewed {
		b.previewed = fragment
		b.JSValue().Call("querySelector", "iframe").Get("contentWindow").Get("location").Call("replace", frame.Address()+"#"+fragment)
	}
}

func (b *builder) code() string {
	height, _ := strconv.Atoi(b.Choices.height)
	return iframe(b.Address+"#"+b.fragment(true), cmp.Or(b.draft.View.Title, "Melonlab: "+i18n.T("page.tagline")), height)
}

func (b *builder) Render() app.UI {
	return app.Div().Class("builder").Body(
		app.Div().Class("builder-options").Body(
			b.field(key.Title, i18n.T("embed.title"), nil),
			b.note(),
			app.Div().Class("builder-pair").Body(
				b.field(key.Lang, i18n.T("embed.language"), languages()),
				b.heightMenu(),
			),
			checkbox("embed-autorun", i18n.T("embed.autorun"), b.draft.View.Autorun, false, func(on bool) {
				b.tick(key.Autorun, valueIf(on, "1", "0"))
			}),
			b.panels(),
			b.locks(),
		),
		app.Div().Class("builder-result").Body(
			app.Div().Class("builder-code").Body(
				readOnly("embed-code", i18n.T("embed.code"), b.code()),
				app.Div().Class("actions").Body(
					&ui.CopyButton{ID: "copy-embed", Class: "primary", Label: i18n.T("embed.copy"), Text: b.code},
					&ui.CopyButton{ID: "copy-exercise", Label: i18n.T("embed.copy-link"), Text: func() string { return b.Address + "#" + b.fragment(false) }},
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

func languages() []ui.Option {
	options := []ui.Option{{Label: i18n.T("embed.readers-language")}}
	for _, language := range i18n.Languages() {
		options = append(options, ui.Option{Value: language, Label: i18n.Name(language)})
	}
	return options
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
			b.refusal = b.set(key.Note, ctx.JSSrc().Get("value").String())
		}),
		ui.Failure("embed-problem", b.refusal),
	)
}

func (b *builder) panels() app.UI {
	var boxes []app.UI
	all, shows := experiment.FindKey(key.Show).Choices, func(panel string) bool { return b.draft.View.Shows(experiment.Panel(panel)) }
	for _, panel := range all {
		show := toggled(all, shows, panel)
		// An empty list shows every panel, so the last one stays.
		boxes = append(boxes, checkbox("show-"+panel, i18n.T("panel."+panel), shows(panel), show == "", func(bool) {
			b.tick(key.Show, valueIf(show == strings.Join(all, ","), "", show))
		}))
	}
	return group(i18n.T("embed.panels"), boxes)
}

func (b *builder) locks() app.UI {
	all := experiment.FindKey(key.Lock).Choices
	every := !slices.ContainsFunc(all, func(name string) bool { return !b.draft.View.Locks(name) })
	boxes := map[string][]app.UI{lockGroups[0]: {checkbox("lock-all", i18n.T("embed.lock-all"), every, false, func(on bool) {
		b.tick(key.Lock, valueIf(on, strings.Join(all, ","), ""))
	})}}
	for _, name := range all {
		boxes[lockGroup(name)] = append(boxes[lockGroup(name)], checkbox("lock-"+name, i18n.T(lockLabel(name)), b.draft.View.Locks(name), false, func(bool) {
			b.tick(key.Lock, toggled(all, b.draft.View.Locks, name))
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
