package keep

import (
	"slices"

	"melonlab/nn/experiment"
	"melonlab/nn/problem"
)

func (k *Keeper) findOffer() {
	if k.shelf == nil {
		return
	}
	k.labels(func(current, _ []Label) {
		if i := slices.IndexFunc(current, func(l Label) bool { return l.ID != k.id }); i >= 0 {
			k.Offer = &current[i]
			k.Changed()
		}
	})
}

// Decline takes the offer away, and leaves its work stored.
func (k *Keeper) Decline() {
	k.Offer = nil
	k.Changed()
}

// Restore opens the offered work. It can be undone.
func (k *Keeper) Restore() {
	if k.Offer == nil {
		return
	}
	id := k.Offer.ID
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

// Discard deletes the offered work, with the records that it was copied from,
// and offers the next.
func (k *Keeper) Discard() {
	if k.Offer == nil {
		return
	}
	offer := *k.Offer
	k.Decline()
	k.labels(func(_, copied []Label) {
		k.shelf.Delete(offer.ID)
		for _, label := range copied { // The newest come first, so one pass follows the chain.
			if label.ID == offer.CopyOf {
				k.shelf.Delete(label.ID)
				offer = label
			}
		}
		k.findOffer()
	})
}
