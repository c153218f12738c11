<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libcardrules.so.1'>
  <elf-function-symbols>
    <elf-symbol name='cr_action_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_action_mask' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_apply' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_asked_moves' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_check_range' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_get' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_get_memory' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_observe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_set' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_set_with_memories' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_step' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_step_opponents' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_batch_step_range' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_help' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_move_with_memory' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_policies' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_policy' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_bot_remembers' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_card_describe' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_card_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_card_is_wild' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_cards_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_chance_apply' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_chance_events' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_chance_outcomes' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_check_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_check' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_compare' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_claim_odds' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_count_move' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_event_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_events_format' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_new_with' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_record' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_experiment_start' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_game_cards_parse' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_game_describe' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_game_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_legal_moves' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_after' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_format' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_from_view' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_hand' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_init' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_key' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_parse' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_recall' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_rules' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_sample' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_size' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_memory_viewer' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_events' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_move_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_moves_parse' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observation_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observation_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observation_version' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_observe_with_memory' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_option_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_option_describe' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_phase_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_is_wild' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_rank' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_card_suit' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_challenger' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_claimed' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_claims' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_common' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_last_showdown' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_last_shown' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_loser' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_odds' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_poker_showdown_cards' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_record_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_deck' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_game' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_leading_dealer' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_move_count' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_option' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_rules_players' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seats_to_ask' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seats_to_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_seed_from_number' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_simulate' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_clone' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_copy' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_dealer' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_draw_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_equal' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_format' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_free' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hand' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hand_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_hash' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_init' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_new' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_out' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_parse' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_phase' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_place' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_round' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_rules' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_score' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_size' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_turn' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_view' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_viewer' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_state_winners' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_status_message' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_status_name' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_timeout_move' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_aside_size' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_backs' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_called' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_card_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_card_rank' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_deck_backs' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_direction' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_discards' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_drawn' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_drew_on' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_exposed' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_held_since_drawing' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_home' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_knocked_out' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_pending' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_pile_back' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_player' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_points' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_prior_color' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_score' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_score_round' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_side' version='CARDRULES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_uno_top' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_version' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cr_view_sample' version='CARDRULES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='cardrules.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <array-type-def dimensions='1' type-id='dce3cfc6' id='f963028b'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2560' id='30272aac'>
      <subrange length='320' type-id='f0981eeb' id='55fabd94'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eeb' id='8f6d2a81'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='07dc6a81' id='c0eee68f'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='660b685f' size-in-bits='256' id='a016feef'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='660b685f' size-in-bits='infinite' id='774734c3'>
      <subrange length='infinite' id='031f2035'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8676b776' id='9269fba3'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='c6b5b625' id='af909482'>
      <subrange length='18' type-id='f0981eeb' id='489127f2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='c6b5b625' id='28d85275'>
      <subrange length='26' type-id='f0981eeb' id='41d81c65'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='f28c2997' id='4e6fc36d'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b5608806' id='307f91b3'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='3' type-id='c3b7ba7d' size-in-bits='13824' id='9c787214'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
      <subrange length='54' type-id='f0981eeb' id='fc0f01b2'/>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a86572b3' size-in-bits='512' id='dbe1ef39'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='note_kind' id='826913e7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='NOTE_COUNT' value='0'/>
      <enumerator name='NOTE_SEAT' value='1'/>
      <enumerator name='NOTE_CARD' value='2'/>
      <enumerator name='NOTE_MOVE' value='3'/>
      <enumerator name='NOTE_BYTE' value='4'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='1' type-id='10133d08' id='8a6822e7'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='23bd8cb5' size-in-bits='4224' id='39341884'>
      <subrange length='264' type-id='f0981eeb' id='a39508b5'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='320' id='b5b1a17b'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='512' id='b9ab9799'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='64' id='e46d7c38'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='96' id='e86b43ed'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='da1a674e' id='8ff9149b'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <type-decl name='short int' size-in-bits='16' id='95e97e5f'/>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <array-type-def dimensions='1' type-id='18272559' size-in-bits='infinite' id='40786e79'>
      <subrange length='infinite' type-id='f0981eeb' id='031f2035'/>
    </array-type-def>
    <class-decl name='__va_list_tag' size-in-bits='192' is-struct='yes' visibility='default' id='d5027220'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gp_offset' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='fp_offset' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='overflow_arg_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reg_save_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_batch' size-in-bits='7424' is-struct='yes' visibility='default' id='e2bf13ab'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='table' type-id='113582bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5312'>
        <var-decl name='game' type-id='172dbe14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5376'>
        <var-decl name='encoding' type-id='353cde18' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6720'>
        <var-decl name='moves' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6752'>
        <var-decl name='actions' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6784'>
        <var-decl name='deal' type-id='a86572b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6816'>
        <var-decl name='key' type-id='128d0ac4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7104'>
        <var-decl name='luck' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7168'>
        <var-decl name='max_moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7200'>
        <var-decl name='has_learners' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7208'>
        <var-decl name='forfeits' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7216'>
        <var-decl name='skips_forced' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7232'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7296'>
        <var-decl name='line_ups' type-id='7994500d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7360'>
        <var-decl name='passed' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7424'>
        <var-decl name='slots' type-id='40786e79' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_batch_arrays' size-in-bits='704' is-struct='yes' visibility='default' id='c85a2046'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seats' type-id='4aafb922' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='observations' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='masks' type-id='256d5229' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rewards' type-id='361f7a7d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ended' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='truncated' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='forfeited' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='final_observations' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='final_states' type-id='b207776c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='final_memories' type-id='70891ff4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_batch_progress' size-in-bits='192' is-struct='yes' visibility='default' id='8b48ead7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='matches' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='waits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rewarded' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='stopped' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_batch_settings' size-in-bits='384' is-struct='yes' visibility='default' id='9e7759e1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='slots' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='version' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='on_illegal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='bots' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='line_ups' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='skip_forced' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='opponents' type-id='a6798dcc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_card_info' size-in-bits='224' is-struct='yes' visibility='default' id='797c44ac'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='symbol' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='figure' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='points' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_claim_info' size-in-bits='192' is-struct='yes' visibility='default' id='27010d7c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cards' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='second_rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_claim_part' size-in-bits='256' is-struct='yes' visibility='default' id='23b768b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='suit' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_error' size-in-bits='3648' is-struct='yes' visibility='default' id='8a7acc81'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='status' type-id='df15d168' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='move_number' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='key' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='other_key' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='word' type-id='36d7f119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='message' type-id='30272aac' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_event' size-in-bits='256' is-struct='yes' visibility='default' id='048f7e2f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='other' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='change' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='reserved' type-id='e46d7c38' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_game_info' size-in-bits='384' is-struct='yes' visibility='default' id='a4fdf224'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='family' type-id='dfba23ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='title' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='score_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='default_bot' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='strongest_bot' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='move_examples' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_game_row' size-in-bits='768' is-struct='yes' visibility='default' id='511acd1c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='game' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='winners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rounds' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='scores' type-id='b9ab9799' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='counts' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_memory' size-in-bits='11648' is-struct='yes' visibility='default' id='4d7a77de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tag' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='digest' type-id='128d0ac4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='known' type-id='ea5eea32' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2104'>
        <var-decl name='padding' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='table' type-id='113582bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7424'>
        <var-decl name='' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_move_info' size-in-bits='192' is-struct='yes' visibility='default' id='36c61af9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='color' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='place' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_observation_field' size-in-bits='192' is-struct='yes' visibility='default' id='691f9ac2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='offset' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_option' size-in-bits='512' is-struct='yes' visibility='default' id='c66521c4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='type' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='min' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_items' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='choices' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='separator' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='default_value' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='help' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_outcome' size-in-bits='128' is-struct='yes' visibility='default' id='ea43f403'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='card' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='back' type-id='85b3e6d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='copies' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_seat_move' size-in-bits='128' is-struct='yes' visibility='default' id='3f4e9f54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='move' type-id='a86572b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reserved' type-id='e46d7c38' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_seed' size-in-bits='256' is-struct='yes' visibility='default' id='1c617bfc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='d0f1c0cb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_settled' size-in-bits='64' is-struct='yes' visibility='default' id='469546ea'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='top' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bottom' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_showdown' size-in-bits='672' is-struct='yes' visibility='default' id='138236b8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='claim' type-id='a86572b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='maker' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='challenger' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='loser' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='claimed' type-id='dbe1ef39' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cr_totals' size-in-bits='8000' is-struct='yes' visibility='default' id='65ffd09a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='games' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unfinished' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='shared' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rounds' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='moves_squared' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bot_wins' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='bot_wins_squared' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='seat_wins' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3520'>
        <var-decl name='seat_wins_squared' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4544'>
        <var-decl name='bot_scores' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5568'>
        <var-decl name='bot_places' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6592'>
        <var-decl name='seat_places' type-id='b316cf0d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7616'>
        <var-decl name='counts' type-id='c5bff621' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='7808'>
        <var-decl name='counts_squared' type-id='c5bff621' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='face_memory' size-in-bits='256' is-struct='yes' visibility='default' id='320a3fba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='card_showing' type-id='1ab3c9b9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='learn_hand' type-id='8dfbc2b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='take_played' type-id='86aa931a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='learn' type-id='0dbef2b3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lesson' size-in-bits='256' is-struct='yes' visibility='default' id='ec2c1eb9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='memory' type-id='70891ff4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='game' type-id='172dbe14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='event' type-id='28de7d38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end' type-id='28de7d38' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='line_up' size-in-bits='6272' is-struct='yes' visibility='default' id='a65a522d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bots' type-id='f963028b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6144'>
        <var-decl name='learners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6176'>
        <var-decl name='opponents' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6208'>
        <var-decl name='keepers' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='note' size-in-bits='192' is-struct='yes' visibility='default' id='d178dd65'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='826913e7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='remembering' size-in-bits='576' is-struct='yes' visibility='default' id='c748a156'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='notes' type-id='54b7e146' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='note_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='begin' type-id='fc808a99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='learn' type-id='0dbef2b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='recall' type-id='02b11257' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='scatter' type-id='53b58246' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='correct' type-id='8641d0e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='is_sound' type-id='3d589cee' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='unordered_zones' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='slot' size-in-bits='5760' is-struct='yes' visibility='default' id='18272559'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='line_up' type-id='c3b95a44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='matches' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moves' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rewarded' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='waits' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='184'>
        <var-decl name='has_stopped' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='actor' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='may_wait' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='seat' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='kept' type-id='283d8d74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='state' type-id='113582bb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uno' size-in-bits='5248' is-struct='yes' visibility='default' id='c6d83927'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='match' type-id='dd3651ee' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='rules' type-id='527ed2df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='drawn' type-id='23bd8cb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1264'>
        <var-decl name='pending' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='called' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1296'>
        <var-decl name='player' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1304'>
        <var-decl name='prior_color' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='bluffed' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1320'>
        <var-decl name='color' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1328'>
        <var-decl name='exposed' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='direction' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1352'>
        <var-decl name='discard_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1360'>
        <var-decl name='draw_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1368'>
        <var-decl name='aside_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='top' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1384'>
        <var-decl name='side' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1392'>
        <var-decl name='piles' type-id='7ab53021' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2736'>
        <var-decl name='sizes' type-id='b68a110f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2816'>
        <var-decl name='unseen' type-id='b68a110f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2896'>
        <var-decl name='benched' type-id='b68a110f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2976'>
        <var-decl name='benched_count' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2984'>
        <var-decl name='padding' type-id='d3490169' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3008'>
        <var-decl name='scores' type-id='b5b1a17b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3328'>
        <var-decl name='hands' type-id='8a6822e7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='uno_rules' size-in-bits='416' is-struct='yes' visibility='default' id='527ed2df'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='target' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='deck' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='hand_size' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='scoring' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='56'>
        <var-decl name='teams' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='opening_reverse' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='two_player_reverse' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='80'>
        <var-decl name='draw_four' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='88'>
        <var-decl name='uno_call' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='uno_penalty' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='stacking' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='draw_until' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='120'>
        <var-decl name='must_play' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='seven_zero' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='jump_in' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='144'>
        <var-decl name='opening_card' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='152'>
        <var-decl name='last_card' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='multi_play' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='places' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='late_join' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='184'>
        <var-decl name='referee' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='open_partners' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='mercy' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='custom' type-id='8ff9149b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='400'>
        <var-decl name='padding' type-id='0f4b9e74' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int16_t' type-id='95e97e5f' id='03896e23'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int8_t' type-id='28577a57' id='2171a512'/>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='cr_batch' type-id='e2bf13ab' id='1d563f92'/>
    <typedef-decl name='cr_batch_arrays' type-id='c85a2046' id='8c0a2fc5'/>
    <typedef-decl name='cr_batch_progress' type-id='8b48ead7' id='e882d608'/>
    <typedef-decl name='cr_batch_settings' type-id='9e7759e1' id='fa22978a'/>
    <typedef-decl name='cr_card' type-id='3ff5601b' id='85b3e6d4'/>
    <typedef-decl name='cr_card_info' type-id='797c44ac' id='d1b16929'/>
    <typedef-decl name='cr_claim_info' type-id='27010d7c' id='def71e5b'/>
    <typedef-decl name='cr_claim_part' type-id='23b768b5' id='81020a42'/>
    <typedef-decl name='cr_error' type-id='8a7acc81' id='98a1e7d0'/>
    <typedef-decl name='cr_event' type-id='048f7e2f' id='e8b61332'/>
    <typedef-decl name='cr_experiment' type-id='434918c2' id='cb97eda9'/>
    <typedef-decl name='cr_game' type-id='3ff5601b' id='dfba23ec'/>
    <typedef-decl name='cr_game_info' type-id='a4fdf224' id='3d6cccf1'/>
    <typedef-decl name='cr_game_row' type-id='511acd1c' id='6c7ea2c7'/>
    <typedef-decl name='cr_memory' type-id='4d7a77de' id='5826ce01'/>
    <typedef-decl name='cr_move' type-id='3ff5601b' id='a86572b3'/>
    <typedef-decl name='cr_move_info' type-id='36c61af9' id='0aa7bfd8'/>
    <typedef-decl name='cr_observation_field' type-id='691f9ac2' id='ad42481f'/>
    <typedef-decl name='cr_option' type-id='c66521c4' id='d346edeb'/>
    <typedef-decl name='cr_outcome' type-id='ea43f403' id='ded49f82'/>
    <typedef-decl name='cr_phase' type-id='3ff5601b' id='2c8931ed'/>
    <typedef-decl name='cr_rules' type-id='48e9db10' id='5710fae9'/>
    <typedef-decl name='cr_seat_move' type-id='3f4e9f54' id='2659bb59'/>
    <typedef-decl name='cr_seed' type-id='1c617bfc' id='b91dde5f'/>
    <typedef-decl name='cr_settled' type-id='469546ea' id='782577b7'/>
    <typedef-decl name='cr_showdown' type-id='138236b8' id='4374ab07'/>
    <typedef-decl name='cr_state' type-id='d7bc5ce6' id='113582bb'/>
    <typedef-decl name='cr_status' type-id='3ff5601b' id='df15d168'/>
    <typedef-decl name='cr_totals' type-id='65ffd09a' id='ef54bc61'/>
    <typedef-decl name='int16_t' type-id='03896e23' id='23bd8cb5'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int8_t' type-id='2171a512' id='ee31ee44'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='1024' id='b316cf0d'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='192' id='c5bff621'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='80' id='b68a110f'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='1344' id='7ab53021'>
      <subrange length='168' type-id='f0981eeb' id='1223869e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='16' id='0f4b9e74'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='256' id='d0f1c0cb'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='24' id='d3490169'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <union-decl name='__anonymous_union__' size-in-bits='4224' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='notes' type-id='39341884' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='note_bytes' type-id='70035c13' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='4224' id='70035c13'>
      <subrange length='528' type-id='f0981eeb' id='48000fb6'/>
    </array-type-def>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <pointer-type-def type-id='d5027220' size-in-bits='64' id='b7f2d5e6'/>
    <pointer-type-def type-id='e771f904' size-in-bits='64' id='3d589cee'/>
    <pointer-type-def type-id='ff02086b' size-in-bits='64' id='02b11257'/>
    <pointer-type-def type-id='900defaa' size-in-bits='64' id='8dfbc2b4'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='dce3cfc6' const='yes' id='07dc6a81'/>
    <qualified-type-def type-id='47f30697' const='yes' id='417e0c0a'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='1d563f92' const='yes' id='2f613502'/>
    <pointer-type-def type-id='2f613502' size-in-bits='64' id='be06adf8'/>
    <qualified-type-def type-id='8c0a2fc5' const='yes' id='e59db075'/>
    <pointer-type-def type-id='e59db075' size-in-bits='64' id='d63ca58d'/>
    <qualified-type-def type-id='e882d608' const='yes' id='4d17f2d8'/>
    <pointer-type-def type-id='4d17f2d8' size-in-bits='64' id='4eb372f6'/>
    <qualified-type-def type-id='fa22978a' const='yes' id='118e103a'/>
    <pointer-type-def type-id='118e103a' size-in-bits='64' id='b2a34930'/>
    <qualified-type-def type-id='85b3e6d4' const='yes' id='e0dd7164'/>
    <pointer-type-def type-id='e0dd7164' size-in-bits='64' id='4a995dca'/>
    <qualified-type-def type-id='e8b61332' const='yes' id='be18b0c2'/>
    <pointer-type-def type-id='be18b0c2' size-in-bits='64' id='28de7d38'/>
    <qualified-type-def type-id='cb97eda9' const='yes' id='82541719'/>
    <pointer-type-def type-id='82541719' size-in-bits='64' id='5d608549'/>
    <qualified-type-def type-id='5826ce01' const='yes' id='5821a9f1'/>
    <pointer-type-def type-id='5821a9f1' size-in-bits='64' id='97fe63c1'/>
    <qualified-type-def type-id='97fe63c1' const='yes' id='1264689e'/>
    <pointer-type-def type-id='1264689e' size-in-bits='64' id='a810d35c'/>
    <qualified-type-def type-id='5710fae9' const='yes' id='3958ebd9'/>
    <pointer-type-def type-id='3958ebd9' size-in-bits='64' id='39fb6f89'/>
    <qualified-type-def type-id='b91dde5f' const='yes' id='0f10cbaf'/>
    <pointer-type-def type-id='0f10cbaf' size-in-bits='64' id='3c70625f'/>
    <qualified-type-def type-id='782577b7' const='yes' id='7ec155e7'/>
    <pointer-type-def type-id='7ec155e7' size-in-bits='64' id='575a11b7'/>
    <qualified-type-def type-id='113582bb' const='yes' id='a6ee7e6b'/>
    <pointer-type-def type-id='a6ee7e6b' size-in-bits='64' id='0a70c053'/>
    <qualified-type-def type-id='5cd38349' const='yes' id='a62f65ce'/>
    <qualified-type-def type-id='320a3fba' const='yes' id='1e318171'/>
    <qualified-type-def type-id='9759023f' const='yes' id='275f6636'/>
    <pointer-type-def type-id='275f6636' size-in-bits='64' id='172dbe14'/>
    <qualified-type-def type-id='172dbe14' const='yes' id='660b685f'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='5e7e6290' const='yes' id='f101090f'/>
    <qualified-type-def type-id='14a90457' const='yes' id='8ddf48d2'/>
    <pointer-type-def type-id='8ddf48d2' size-in-bits='64' id='4e7fde68'/>
    <qualified-type-def type-id='a65a522d' const='yes' id='d2a3b706'/>
    <pointer-type-def type-id='d2a3b706' size-in-bits='64' id='c3b95a44'/>
    <qualified-type-def type-id='cb36b0bd' const='yes' id='bca0be3a'/>
    <qualified-type-def type-id='d178dd65' const='yes' id='e7d3fd48'/>
    <pointer-type-def type-id='e7d3fd48' size-in-bits='64' id='54b7e146'/>
    <qualified-type-def type-id='2cd9a3ef' const='yes' id='8676b776'/>
    <qualified-type-def type-id='c2fcfcfc' const='yes' id='c6b5b625'/>
    <qualified-type-def type-id='18e298b5' const='yes' id='969ee00c'/>
    <pointer-type-def type-id='969ee00c' size-in-bits='64' id='421adbd2'/>
    <qualified-type-def type-id='c748a156' const='yes' id='16261ddd'/>
    <qualified-type-def type-id='df23cc36' const='yes' id='f28c2997'/>
    <qualified-type-def type-id='4d5f3f77' const='yes' id='b5608806'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <qualified-type-def type-id='9c313c2d' const='yes' id='c3b7ba7d'/>
    <qualified-type-def type-id='c6d83927' const='yes' id='1dedd9f0'/>
    <pointer-type-def type-id='1dedd9f0' size-in-bits='64' id='f76df22e'/>
    <pointer-type-def type-id='1d563f92' size-in-bits='64' id='21b2bbab'/>
    <pointer-type-def type-id='21b2bbab' size-in-bits='64' id='8d5d2c13'/>
    <pointer-type-def type-id='e882d608' size-in-bits='64' id='06538a0f'/>
    <pointer-type-def type-id='85b3e6d4' size-in-bits='64' id='9cdeddf7'/>
    <pointer-type-def type-id='d1b16929' size-in-bits='64' id='c950821a'/>
    <pointer-type-def type-id='def71e5b' size-in-bits='64' id='c846d90a'/>
    <pointer-type-def type-id='81020a42' size-in-bits='64' id='b694f7e5'/>
    <pointer-type-def type-id='98a1e7d0' size-in-bits='64' id='f14f5b69'/>
    <pointer-type-def type-id='e8b61332' size-in-bits='64' id='cb957897'/>
    <pointer-type-def type-id='cb97eda9' size-in-bits='64' id='73cbe050'/>
    <pointer-type-def type-id='73cbe050' size-in-bits='64' id='c3f2600e'/>
    <pointer-type-def type-id='3d6cccf1' size-in-bits='64' id='edad7a82'/>
    <pointer-type-def type-id='6c7ea2c7' size-in-bits='64' id='d614352a'/>
    <pointer-type-def type-id='5826ce01' size-in-bits='64' id='70891ff4'/>
    <pointer-type-def type-id='a86572b3' size-in-bits='64' id='41cc6342'/>
    <pointer-type-def type-id='0aa7bfd8' size-in-bits='64' id='78e77c91'/>
    <pointer-type-def type-id='ad42481f' size-in-bits='64' id='2c30b270'/>
    <pointer-type-def type-id='d346edeb' size-in-bits='64' id='54ecca02'/>
    <pointer-type-def type-id='ded49f82' size-in-bits='64' id='b3da2fc3'/>
    <pointer-type-def type-id='5710fae9' size-in-bits='64' id='b400bde6'/>
    <pointer-type-def type-id='b400bde6' size-in-bits='64' id='292ac824'/>
    <pointer-type-def type-id='2659bb59' size-in-bits='64' id='f5391432'/>
    <pointer-type-def type-id='b91dde5f' size-in-bits='64' id='fd64781a'/>
    <pointer-type-def type-id='782577b7' size-in-bits='64' id='43b09bd8'/>
    <pointer-type-def type-id='4374ab07' size-in-bits='64' id='cb79d92e'/>
    <pointer-type-def type-id='113582bb' size-in-bits='64' id='b207776c'/>
    <pointer-type-def type-id='b207776c' size-in-bits='64' id='87c0c332'/>
    <pointer-type-def type-id='ef54bc61' size-in-bits='64' id='cc797068'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='4c89b67d' size-in-bits='64' id='1ab3c9b9'/>
    <pointer-type-def type-id='6647f140' size-in-bits='64' id='86aa931a'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='ee31ee44' size-in-bits='64' id='256d5229'/>
    <pointer-type-def type-id='14a90457' size-in-bits='64' id='0397834f'/>
    <pointer-type-def type-id='ec2c1eb9' size-in-bits='64' id='a3294a31'/>
    <pointer-type-def type-id='a65a522d' size-in-bits='64' id='7994500d'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='e284aebd' size-in-bits='64' id='8b69135d'/>
    <pointer-type-def type-id='5a86a657' size-in-bits='64' id='0dbef2b3'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <pointer-type-def type-id='651af6b6' size-in-bits='64' id='8641d0e8'/>
    <pointer-type-def type-id='a3d4a9c4' size-in-bits='64' id='53b58246'/>
    <pointer-type-def type-id='1349264d' size-in-bits='64' id='fc808a99'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='cr_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='48e9db10'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='cr_batch_new' mangled-name='cr_batch_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='b2a34930' name='settings'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8d5d2c13' name='batch'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_free' mangled-name='cr_batch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_free@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_batch_observe' mangled-name='cr_batch_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_observe@@CARDRULES_1.0'>
      <parameter type-id='be06adf8' name='batch'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_step' mangled-name='cr_batch_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_step@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='1f526493' name='actions'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <parameter type-id='78c01427' name='refused'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_step_range' mangled-name='cr_batch_step_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_step_range@@CARDRULES_1.1'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='b59d7dce' name='first'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='1f526493' name='actions'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <parameter type-id='78c01427' name='refused'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_check_range' mangled-name='cr_batch_check_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_check_range@@CARDRULES_1.1'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='b59d7dce' name='first'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='1f526493' name='actions'/>
      <parameter type-id='78c01427' name='refused'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_step_opponents' mangled-name='cr_batch_step_opponents' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_step_opponents@@CARDRULES_1.1'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='1f526493' name='actions'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <parameter type-id='78c01427' name='refused'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_get' mangled-name='cr_batch_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_get@@CARDRULES_1.0'>
      <parameter type-id='be06adf8' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='b207776c' name='state'/>
      <parameter type-id='06538a0f' name='progress'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_get_memory' mangled-name='cr_batch_get_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_get_memory@@CARDRULES_1.1'>
      <parameter type-id='be06adf8' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='70891ff4' name='memory'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_set' mangled-name='cr_batch_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_set@@CARDRULES_1.0'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4eb372f6' name='progress'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_batch_set_with_memories' mangled-name='cr_batch_set_with_memories' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_batch_set_with_memories@@CARDRULES_1.1'>
      <parameter type-id='21b2bbab' name='batch'/>
      <parameter type-id='b59d7dce' name='slot'/>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4eb372f6' name='progress'/>
      <parameter type-id='a810d35c' name='memories'/>
      <parameter type-id='d63ca58d' name='arrays'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_bot_name' mangled-name='cr_bot_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_name@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='95e97e5e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_bot_help' mangled-name='cr_bot_help' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_help@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='95e97e5e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_bot_remembers' mangled-name='cr_bot_remembers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_remembers@@CARDRULES_1.1'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='80f4b756' name='bot'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_bot_move' mangled-name='cr_bot_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='80f4b756' name='bot'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='41cc6342' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_bot_move_with_memory' mangled-name='cr_bot_move_with_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_move_with_memory@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='80f4b756' name='bot'/>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='41cc6342' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_new' mangled-name='cr_experiment_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='bots'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8f92235e' name='max_moves'/>
      <parameter type-id='c3f2600e' name='experiment'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_new_with' mangled-name='cr_experiment_new_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_new_with@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='bots'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8f92235e' name='max_moves'/>
      <parameter type-id='8f92235e' name='choices'/>
      <parameter type-id='c3f2600e' name='experiment'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_free' mangled-name='cr_experiment_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_free@@CARDRULES_1.0'>
      <parameter type-id='73cbe050' name='experiment'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_count_move' mangled-name='cr_count_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_count_move@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='4aafb922' name='counts'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_simulate' mangled-name='cr_simulate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_simulate@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='9c313c2d' name='count'/>
      <parameter type-id='cc797068' name='totals'/>
      <parameter type-id='d614352a' name='rows'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_start' mangled-name='cr_experiment_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_start@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='game'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_experiment_record' mangled-name='cr_experiment_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_experiment_record@@CARDRULES_1.0'>
      <parameter type-id='5d608549' name='experiment'/>
      <parameter type-id='9c313c2d' name='game'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_version' mangled-name='cr_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_version@@CARDRULES_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_status_name' mangled-name='cr_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_status_name@@CARDRULES_1.0'>
      <parameter type-id='df15d168' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_status_message' mangled-name='cr_status_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_status_message@@CARDRULES_1.0'>
      <parameter type-id='df15d168' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_phase_name' mangled-name='cr_phase_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_phase_name@@CARDRULES_1.0'>
      <parameter type-id='2c8931ed' name='phase'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_game_name' mangled-name='cr_game_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_game_name@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cr_option_count' mangled-name='cr_option_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_option_count@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_option_describe' mangled-name='cr_option_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_option_describe@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='95e97e5e' name='index'/>
      <parameter type-id='54ecca02' name='option'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_free' mangled-name='cr_rules_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_free@@CARDRULES_1.0'>
      <parameter type-id='b400bde6' name='rules'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_rules_game' mangled-name='cr_rules_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_game@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='dfba23ec'/>
    </function-decl>
    <function-decl name='cr_rules_players' mangled-name='cr_rules_players' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_players@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_rules_move_count' mangled-name='cr_rules_move_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_move_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_rules_deck' mangled-name='cr_rules_deck' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_deck@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_describe' mangled-name='cr_move_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='78e77c91' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_game_describe' mangled-name='cr_game_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_game_describe@@CARDRULES_1.1'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='edad7a82' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_card_describe' mangled-name='cr_card_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_card_describe@@CARDRULES_1.1'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <parameter type-id='c950821a' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_card_is_wild' mangled-name='cr_card_is_wild' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_card_is_wild@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_chance_outcomes' mangled-name='cr_chance_outcomes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_chance_outcomes@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='575a11b7' name='settled'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='1f526493' name='chosen'/>
      <parameter type-id='b59d7dce' name='chosen_count'/>
      <parameter type-id='b3da2fc3' name='outcomes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_chance_apply' mangled-name='cr_chance_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_chance_apply@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='43b09bd8' name='settled'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='1f526493' name='chosen'/>
      <parameter type-id='b59d7dce' name='chosen_count'/>
      <parameter type-id='b207776c' name='next'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_chance_events' mangled-name='cr_chance_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_chance_events@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='575a11b7' name='settled'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='1f526493' name='chosen'/>
      <parameter type-id='b59d7dce' name='chosen_count'/>
      <parameter type-id='95e97e5e' name='viewer'/>
      <parameter type-id='cb957897' name='events'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_leading_dealer' mangled-name='cr_rules_leading_dealer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_leading_dealer@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_rules_format' mangled-name='cr_rules_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_format' mangled-name='cr_state_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_format@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_option' mangled-name='cr_rules_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_option@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_format' mangled-name='cr_move_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='95e97e5e' name='style'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_card_format' mangled-name='cr_card_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_card_format@@CARDRULES_1.0'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <parameter type-id='95e97e5e' name='style'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_event_format' mangled-name='cr_event_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_event_format@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='28de7d38' name='event'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_events_format' mangled-name='cr_events_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_events_format@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='28de7d38' name='events'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='4aafb922' name='lines'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_seats_to_ask' mangled-name='cr_seats_to_ask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seats_to_ask@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_seats_to_move' mangled-name='cr_seats_to_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seats_to_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_timeout_move' mangled-name='cr_timeout_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_timeout_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='41cc6342' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_asked_moves' mangled-name='cr_asked_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_asked_moves@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='index'/>
      <parameter type-id='41cc6342' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_size' mangled-name='cr_memory_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_size@@CARDRULES_1.1'>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cr_memory_init' mangled-name='cr_memory_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_init@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='viewer'/>
      <parameter type-id='70891ff4' name='memory'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_from_view' mangled-name='cr_memory_from_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_from_view@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='70891ff4' name='memory'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_after' mangled-name='cr_memory_after' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_after@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='28de7d38' name='events'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='70891ff4' name='next'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_rules' mangled-name='cr_memory_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_rules@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <return type-id='39fb6f89'/>
    </function-decl>
    <function-decl name='cr_memory_viewer' mangled-name='cr_memory_viewer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_viewer@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_memory_key' mangled-name='cr_memory_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_key@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_hand' mangled-name='cr_memory_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_hand@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_recall' mangled-name='cr_memory_recall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_recall@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='b207776c' name='recalled'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_sample' mangled-name='cr_memory_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_sample@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_format' mangled-name='cr_memory_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_format@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='length'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_memory_parse' mangled-name='cr_memory_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_memory_parse@@CARDRULES_1.1'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='70891ff4' name='memory'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_observation_version' mangled-name='cr_observation_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observation_version@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_observation_size' mangled-name='cr_observation_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observation_size@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='version'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_observation_describe' mangled-name='cr_observation_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observation_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='version'/>
      <parameter type-id='95e97e5e' name='index'/>
      <parameter type-id='2c30b270' name='field'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_observe' mangled-name='cr_observe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observe@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='95e97e5e' name='version'/>
      <parameter type-id='ae3e8ca6' name='observation'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_observe_with_memory' mangled-name='cr_observe_with_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_observe_with_memory@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='version'/>
      <parameter type-id='ae3e8ca6' name='observation'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_action_count' mangled-name='cr_action_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_action_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_action_mask' mangled-name='cr_action_mask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_action_mask@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='256d5229' name='mask'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_rules_parse' mangled-name='cr_rules_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_rules_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='292ac824' name='rules'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_parse' mangled-name='cr_state_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='87c0c332' name='state'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_record_parse' mangled-name='cr_record_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_record_parse@@CARDRULES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='start'/>
      <parameter type-id='f5391432' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_parse' mangled-name='cr_move_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_parse@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='41cc6342' name='move'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_moves_parse' mangled-name='cr_moves_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_moves_parse@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='41cc6342' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_cards_parse' mangled-name='cr_cards_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_cards_parse@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_game_cards_parse' mangled-name='cr_game_cards_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_game_cards_parse@@CARDRULES_1.1'>
      <parameter type-id='dfba23ec' name='game'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='f14f5b69' name='error'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_legal_moves' mangled-name='cr_legal_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_legal_moves@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='41cc6342' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_check_move' mangled-name='cr_check_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_check_move@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_apply' mangled-name='cr_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_apply@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='b207776c' name='next'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_move_events' mangled-name='cr_move_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_move_events@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='a86572b3' name='move'/>
      <parameter type-id='95e97e5e' name='viewer'/>
      <parameter type-id='cb957897' name='events'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_bot_policies' mangled-name='cr_bot_policies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_policies@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='states'/>
      <parameter type-id='b59d7dce' name='rows'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='80f4b756' name='bot'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8f92235e' name='trials'/>
      <parameter type-id='7408d286' name='chances'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_bot_policy' mangled-name='cr_bot_policy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_bot_policy@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='80f4b756' name='bot'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='8f92235e' name='trials'/>
      <parameter type-id='7408d286' name='chances'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_rules' mangled-name='cr_state_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_rules@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='39fb6f89'/>
    </function-decl>
    <function-decl name='cr_state_phase' mangled-name='cr_state_phase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_phase@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='2c8931ed'/>
    </function-decl>
    <function-decl name='cr_state_turn' mangled-name='cr_state_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_turn@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_dealer' mangled-name='cr_state_dealer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_dealer@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_round' mangled-name='cr_state_round' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_round@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cr_state_winners' mangled-name='cr_state_winners' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_winners@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cr_state_viewer' mangled-name='cr_state_viewer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_viewer@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_place' mangled-name='cr_state_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_place@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_out' mangled-name='cr_state_out' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_out@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_hand_size' mangled-name='cr_state_hand_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_hand_size@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_draw_size' mangled-name='cr_state_draw_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_draw_size@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_hand' mangled-name='cr_state_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_hand@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_score' mangled-name='cr_state_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_score@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cr_seed_from_number' mangled-name='cr_seed_from_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_seed_from_number@@CARDRULES_1.0'>
      <parameter type-id='9c313c2d' name='number'/>
      <parameter type-id='fd64781a' name='seed'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_size' mangled-name='cr_state_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_size@@CARDRULES_1.0'>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cr_state_init' mangled-name='cr_state_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_init@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_new' mangled-name='cr_state_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_new@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='87c0c332' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_clone' mangled-name='cr_state_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_clone@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='87c0c332' name='clone'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_copy' mangled-name='cr_state_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_copy@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='b207776c' name='copy'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_state_free' mangled-name='cr_state_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_free@@CARDRULES_1.0'>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cr_state_equal' mangled-name='cr_state_equal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_equal@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='a'/>
      <parameter type-id='0a70c053' name='b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_state_hash' mangled-name='cr_state_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_hash@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cr_state_view' mangled-name='cr_state_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_state_view@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='viewer'/>
      <parameter type-id='b207776c' name='view'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_view_sample' mangled-name='cr_view_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_view_sample@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='3c70625f' name='seed'/>
      <parameter type-id='b207776c' name='state'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='key' is-struct='yes' visibility='default' is-declaration-only='yes' id='128d0ac4'/>
    <class-decl name='stream' is-struct='yes' visibility='default' is-declaration-only='yes' id='e284aebd'/>
    <class-decl name='bot' is-struct='yes' visibility='default' is-declaration-only='yes' id='dce3cfc6'/>
    <class-decl name='game' is-struct='yes' visibility='default' is-declaration-only='yes' id='9759023f'/>
    <var-decl name='cri_games' type-id='774734c3' visibility='default'/>
    <var-decl name='cri_game_count' type-id='2448a865' visibility='default'/>
    <class-decl name='match' is-struct='yes' visibility='default' is-declaration-only='yes' id='dd3651ee'/>
    <class-decl name='memory_observer' is-struct='yes' visibility='default' is-declaration-only='yes' id='cb36b0bd'/>
    <class-decl name='observer' is-struct='yes' visibility='default' is-declaration-only='yes' id='2cd9a3ef'/>
    <class-decl name='item' is-struct='yes' visibility='default' is-declaration-only='yes' id='da1a674e'/>
    <class-decl name='option' is-struct='yes' visibility='default' is-declaration-only='yes' id='c2fcfcfc'/>
    <class-decl name='cr_state' is-struct='yes' visibility='default' is-declaration-only='yes' id='d7bc5ce6'/>
    <class-decl name='status' is-struct='yes' visibility='default' is-declaration-only='yes' id='4d5f3f77'/>
    <class-decl name='whereabouts' is-struct='yes' visibility='default' is-declaration-only='yes' id='ea5eea32'/>
    <class-decl name='pile' is-struct='yes' visibility='default' is-declaration-only='yes' id='18e298b5'/>
    <class-decl name='layout' is-struct='yes' visibility='default' is-declaration-only='yes' id='14a90457'/>
    <function-decl name='cr_poker_card_rank' mangled-name='cr_poker_card_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_rank@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_card_suit' mangled-name='cr_poker_card_suit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_suit@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_card_is_wild' mangled-name='cr_poker_card_is_wild' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_card_is_wild@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_count' mangled-name='cr_poker_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_count@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_challenger' mangled-name='cr_poker_challenger' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_challenger@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_loser' mangled-name='cr_poker_loser' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_loser@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_poker_claims' mangled-name='cr_poker_claims' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_claims@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='f5391432' name='claims'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_common' mangled-name='cr_poker_common' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_common@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_showdown_cards' mangled-name='cr_poker_showdown_cards' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_showdown_cards@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_count' mangled-name='cr_claim_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_count@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_claim_describe' mangled-name='cr_claim_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_describe@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='c846d90a' name='info'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_compare' mangled-name='cr_claim_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_compare@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='a'/>
      <parameter type-id='a86572b3' name='b'/>
      <parameter type-id='4aafb922' name='order'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_check' mangled-name='cr_claim_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_check@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='4a995dca' name='cards'/>
      <parameter type-id='b59d7dce' name='card_count'/>
      <parameter type-id='4aafb922' name='holds'/>
      <parameter type-id='b694f7e5' name='parts'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_claim_odds' mangled-name='cr_claim_odds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_claim_odds@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='a86572b3' name='claim'/>
      <parameter type-id='4a995dca' name='known'/>
      <parameter type-id='b59d7dce' name='known_count'/>
      <parameter type-id='95e97e5e' name='unknown'/>
      <parameter type-id='7408d286' name='odds'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_odds' mangled-name='cr_poker_odds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_odds@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='view'/>
      <parameter type-id='7408d286' name='odds'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_claimed' mangled-name='cr_poker_claimed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_claimed@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='a86572b3'/>
    </function-decl>
    <function-decl name='cr_poker_last_showdown' mangled-name='cr_poker_last_showdown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_last_showdown@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='cb79d92e' name='showdown'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_poker_last_shown' mangled-name='cr_poker_last_shown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_poker_last_shown@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <class-decl name='judgement' is-struct='yes' visibility='default' is-declaration-only='yes' id='5e7e6290'/>
    <var-decl name='cri_poker_judgement' type-id='f101090f' visibility='default'/>
    <var-decl name='cri_poker_options' type-id='af909482' visibility='default'/>
    <var-decl name='cri_poker_remembering' type-id='16261ddd' visibility='default'/>
    <var-decl name='cri_poker_memory_observer' type-id='bca0be3a' visibility='default'/>
    <var-decl name='cri_poker_observers' type-id='9269fba3' visibility='default'/>
    <function-decl name='cr_uno_card_color' mangled-name='cr_uno_card_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_card_color@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_card_rank' mangled-name='cr_uno_card_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_card_rank@@CARDRULES_1.0'>
      <parameter type-id='85b3e6d4' name='card'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_points' mangled-name='cr_uno_points' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_points@@CARDRULES_1.0'>
      <parameter type-id='4a995dca' name='cards'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='4aafb922' name='points'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_direction' mangled-name='cr_uno_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_direction@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_top' mangled-name='cr_uno_top' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_top@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_discards' mangled-name='cr_uno_discards' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_discards@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_color' mangled-name='cr_uno_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_color@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_prior_color' mangled-name='cr_uno_prior_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_prior_color@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_pending' mangled-name='cr_uno_pending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_pending@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_player' mangled-name='cr_uno_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_player@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_drawn' mangled-name='cr_uno_drawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_drawn@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_exposed' mangled-name='cr_uno_exposed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_exposed@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cr_uno_called' mangled-name='cr_uno_called' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_called@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_home' mangled-name='cr_uno_home' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_home@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_knocked_out' mangled-name='cr_uno_knocked_out' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_knocked_out@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='4aafb922' name='seats'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_aside_size' mangled-name='cr_uno_aside_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_aside_size@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_side' mangled-name='cr_uno_side' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_side@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='cr_uno_backs' mangled-name='cr_uno_backs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_backs@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_pile_back' mangled-name='cr_uno_pile_back' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_pile_back@@CARDRULES_1.1'>
      <parameter type-id='0a70c053' name='state'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_deck_backs' mangled-name='cr_uno_deck_backs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_deck_backs@@CARDRULES_1.1'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='9cdeddf7' name='cards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_score' mangled-name='cr_uno_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_score@@CARDRULES_1.0'>
      <parameter type-id='0a70c053' name='state'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cr_uno_score_round' mangled-name='cr_uno_score_round' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_score_round@@CARDRULES_1.0'>
      <parameter type-id='39fb6f89' name='rules'/>
      <parameter type-id='95e97e5e' name='went_out'/>
      <parameter type-id='1f526493' name='hand_points'/>
      <parameter type-id='4aafb922' name='scores'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='90421557' name='winners'/>
      <return type-id='df15d168'/>
    </function-decl>
    <function-decl name='cr_uno_drew_on' mangled-name='cr_uno_drew_on' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_drew_on@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <return type-id='85b3e6d4'/>
    </function-decl>
    <function-decl name='cr_uno_held_since_drawing' mangled-name='cr_uno_held_since_drawing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cr_uno_held_since_drawing@@CARDRULES_1.1'>
      <parameter type-id='97fe63c1' name='memory'/>
      <parameter type-id='95e97e5e' name='seat'/>
      <parameter type-id='95e97e5e' name='color'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <class-decl name='card_keeping' is-struct='yes' visibility='default' is-declaration-only='yes' id='47f30697'/>
    <class-decl name='edition' is-struct='yes' visibility='default' is-declaration-only='yes' id='5cd38349'/>
    <var-decl name='cri_uno_edition' type-id='a62f65ce' visibility='default'/>
    <var-decl name='cri_uno_side' type-id='f28c2997' visibility='default'/>
    <class-decl name='hand' is-struct='yes' visibility='default' is-declaration-only='yes' id='10133d08'/>
    <class-decl name='side' is-struct='yes' visibility='default' is-declaration-only='yes' id='df23cc36'/>
    <var-decl name='cri_uno_options' type-id='28d85275' visibility='default'/>
    <var-decl name='cri_uno_refusals' type-id='307f91b3' visibility='default'/>
    <var-decl name='cri_uno_remembering' type-id='16261ddd' visibility='default'/>
    <var-decl name='cri_uno_bots' type-id='c0eee68f' visibility='default'/>
    <var-decl name='cri_uno_memory_observer' type-id='bca0be3a' visibility='default'/>
    <var-decl name='cri_uno_observers' type-id='9269fba3' visibility='default'/>
    <var-decl name='cri_flip_sides' type-id='4e6fc36d' visibility='default'/>
    <var-decl name='cri_flip_places' type-id='9c787214' visibility='default'/>
    <var-decl name='cri_flip_keeping' type-id='417e0c0a' visibility='default'/>
    <var-decl name='cri_flip_edition' type-id='a62f65ce' visibility='default'/>
    <var-decl name='cri_flip_game' type-id='275f6636' visibility='default'/>
    <var-decl name='cri_flip_face_memory' type-id='1e318171' visibility='default'/>
    <var-decl name='cri_flip_observers' type-id='9269fba3' visibility='default'/>
    <var-decl name='cri_no_mercy_side' type-id='f28c2997' visibility='default'/>
    <var-decl name='cri_no_mercy_edition' type-id='a62f65ce' visibility='default'/>
    <var-decl name='cri_no_mercy_observers' type-id='9269fba3' visibility='default'/>
    <class-decl name='encoding' is-struct='yes' visibility='default' is-declaration-only='yes' id='353cde18'/>
    <class-decl name='cr_experiment' is-struct='yes' visibility='default' is-declaration-only='yes' id='434918c2'/>
    <class-decl name='recollection' is-struct='yes' visibility='default' is-declaration-only='yes' id='283d8d74'/>
    <function-decl name='snprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='vsnprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b7f2d5e6'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='malloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='calloc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='free' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='memcpy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='memmove' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='memset' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='memcmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='memchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='strcmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='strncmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='strchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='strrchr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='strcspn' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='strspn' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='strstr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='strlen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-type size-in-bits='64' id='e771f904'>
      <parameter type-id='97fe63c1'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='ff02086b'>
      <parameter type-id='97fe63c1'/>
      <parameter type-id='b207776c'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='900defaa'>
      <parameter type-id='a3294a31'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='421adbd2'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='4c89b67d'>
      <parameter type-id='f76df22e'/>
      <parameter type-id='85b3e6d4'/>
      <parameter type-id='c894953d'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='5a86a657'>
      <parameter type-id='a3294a31'/>
      <return type-id='df15d168'/>
    </function-type>
    <function-type size-in-bits='64' id='6647f140'>
      <parameter type-id='a3294a31'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='651af6b6'>
      <parameter type-id='97fe63c1'/>
      <parameter type-id='0a70c053'/>
      <parameter type-id='4e7fde68'/>
      <parameter type-id='b207776c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='a3d4a9c4'>
      <parameter type-id='97fe63c1'/>
      <parameter type-id='0397834f'/>
      <parameter type-id='8b69135d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='1349264d'>
      <parameter type-id='70891ff4'/>
      <parameter type-id='0a70c053'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
