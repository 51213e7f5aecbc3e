"""Publishing a domain: its own slots join the universal schema, and its LSTM-BoE becomes an expert."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from boe_app.metrics.scores import Evaluation, Score
from boe_app.progress import Progress, ignore_progress, report_final_step
from boe_app.schema.model_specs import LSTM_BOE
from boe_app.schema.slots import Slot, UniversalSlot
from boe_app.storage import domains, publications, slots, utterances
from boe_app.storage.domains import DomainRow
from boe_app.workspace.access import Access
from boe_app.workspace.experiment import Experiment, get_text_hashes
from boe_app.workspace.test_set import tag_rows

_EXAMPLE_COUNT = 3
_EXPERT_SPEC = replace(LSTM_BOE, network_type="lstm")  # Other domains read the LSTM's states.


def publish_domain(access: Access, domain: DomainRow, progress: Progress) -> list[UniversalSlot]:
    access.require_permission("design")
    manifest = access.universals.get_manifest(domain.language, with_published=False)
    taken_names = {slot.name for slot in manifest.slots}
    experiment = Experiment.load(access, domain).require_training_data()
    # It uses only the universal tagger, so that no expert depends on another.
    experiment = replace(
        experiment,
        config=replace(experiment.config, spec=_EXPERT_SPEC, experts=tuple(manifest.experts), publications=()),
        slots=[slot if slot.universal in taken_names else replace(slot, universal=None) for slot in experiment.slots],
    )
    tagger, test_set = experiment.fit_tagger(experiment.train, 0, progress), experiment.test_set
    evaluation = test_set.evaluate(tag_rows(tagger, test_set.rows, ignore_progress), ())
    weights = experiment.serialize_model(tagger)

    report_final_step(progress, "Saving the expert")
    with experiment.begin_write("design") as connection:
        previous = publications.find_publication(connection, domain.id)
        for publication in publications.get_publications(connection):
            if publication.domain_id != domain.id:
                taken_names.update(slot.name for slot in publication.slots.values())
        added = {
            slot: universal_slot
            for slot in experiment.slots
            if not slot.universal and (universal_slot := _describe_slot(slot, experiment, evaluation, taken_names))
        }
        publications.save_publication(
            connection,
            domain.id,
            domain.name,
            manifest.version,
            {slot.name: universal_slot for slot, universal_slot in added.items()},
            {universal_slot.name: slot.ids[0] for slot, universal_slot in added.items()},
            get_text_hashes(experiment.train),
            weights,
        )
        # Other domains' links follow a slot that was renamed or merged.
        new_names = {slot_id: universal_slot.name for slot, universal_slot in added.items() for slot_id in slot.ids}
        old_ids = previous.slot_ids if previous else {}
        slots.relink_slots(connection, {name: new_names[key] for name, key in old_ids.items() if key in new_names})
    if previous and previous.has_erased_text:
        access.database.overwrite_deleted_data(texts=())
    return list(added.values())


def replace_erased_experts(access: Access, progress: Progress) -> None:
    """Publish again each domain whose expert learned from erased text, so that no new run copies that expert."""
    owner_access = replace(access, user=None)
    with owner_access.begin_read("administer") as connection:
        domain_ids = {item.domain_id for item in publications.get_publications(connection) if item.has_erased_text}
        label_counts = {
            domain: utterances.count_utterances(connection, domain.id).train
            for domain in domains.get_domains(connection)
            if domain.id in domain_ids
        }
    for domain, label_count in label_counts.items():
        if label_count:
            publish_domain(owner_access, domain, progress)
        else:
            withdraw_domain(owner_access, domain)


def withdraw_domain(access: Access, domain: DomainRow) -> bool:
    """Return False if the domain is not published."""
    with access.begin_write("design") as connection:
        domains.require_domain(connection, domain)
        publication = publications.find_publication(connection, domain.id)
        publications.delete_publication(connection, domain.id)
    if publication and publication.has_erased_text:
        access.database.overwrite_deleted_data(texts=())
    return publication is not None


def _describe_slot(
    slot: Slot, experiment: Experiment, evaluation: Evaluation | None, taken_names: Collection[str]
) -> UniversalSlot | None:
    """Return None for a slot with no training span."""
    values = Counter(
        row.text[span.start : span.end]
        for row in experiment.train
        for span in row.spans or ()
        if span.label == slot.name
    )
    if not values:
        return None
    domain_name = experiment.domain.name
    score = evaluation.slots.get(slot.name, Score()) if evaluation else Score()
    return UniversalSlot(
        f"{domain_name}.{slot.name}" if slot.name in taken_names else slot.name,
        "published",
        slot.description or f"From the domain {domain_name}",
        tuple(value for value, _ in values.most_common(_EXAMPLE_COUNT)),
        domains=(domain_name,),
        f1=round(score.f1, 1) if score.gold_count else None,
        test_spans=score.gold_count,
    )
