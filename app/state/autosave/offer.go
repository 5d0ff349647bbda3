package autosave

import (
	"slices"

	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

func (k *Keeper) findOffers() {
	if k.shelf == nil {
		return
	}
	k.labels(func(current, _ []Label) {
		k.Offers = slices.DeleteFunc(current, func(l Label) bool { return l.ID == k.id })
		k.Changed()
	})
}

// Decline takes the offers away, and leaves their work stored.
func (k *Keeper) Decline() {
	k.Offers = nil
	k.Changed()
}

// OfferAnother turns to the next older work, and from the oldest back to the newest.
func (k *Keeper) OfferAnother() {
	if len(k.Offers) > 1 {
		k.Offers = append(k.Offers[1:], k.Offers[0])
		k.Changed()
	}
}

// Restore opens the offered work. It can be undone.
func (k *Keeper) Restore() {
	if len(k.Offers) == 0 {
		return
	}
	id := k.Offers[0].ID
	k.Decline()
	k.read(id, func(saved *experiment.Saved) {
		if saved == nil {
			k.lab.Report(problem.New("stored-work-gone"))
			return
		}
		k.lab.Load(saved.Open, func(e experiment.Experiment) {
			k.renew()
			k.copyOf = id
			k.lab.Adopt(e)
		}, k.lab.Report)
	})
}

// Discard deletes the offered work, with the records that it was copied from.
// It offers no other, which the second half of a double click would delete too.
func (k *Keeper) Discard() {
	if len(k.Offers) == 0 {
		return
	}
	offer := k.Offers[0]
	k.Decline()
	k.labels(func(_, copied []Label) {
		k.shelf.Delete(offer.ID)
		for _, label := range copied { // The newest come first, so one pass follows the chain.
			if label.ID == offer.CopyOf {
				k.shelf.Delete(label.ID)
				offer = label
			}
		}
	})
}
